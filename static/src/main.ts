import { mount } from 'svelte';
import './styles/tokens.css';
import './styles/base.css';
import App from './App.svelte';
import { loadTranslation } from './i18n';
import { surviveTranslate } from './ui/translate';

surviveTranslate(document.body);
void loadTranslation().then(() => mount(App, { target: document.body }));

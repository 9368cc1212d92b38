import { mount } from 'svelte';
import './styles/fonts.css';
import './styles/tokens.css';
import './styles/base.css';
import App from './App.svelte';
import { surviveTranslate } from './ui/translate';

surviveTranslate(document.body);
mount(App, { target: document.body });

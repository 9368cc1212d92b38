const areas = import.meta.glob<object>('./*.json', { import: 'default', eager: true });

export default Object.assign({}, ...Object.values(areas));

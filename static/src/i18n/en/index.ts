// The server's own folder has the refusals.
const areas = import.meta.glob<object>(['../../../../src/cuttle/i18n/en/*.json', './*.json'], {
  import: 'default',
  eager: true,
});

export default Object.assign({}, ...Object.values(areas));

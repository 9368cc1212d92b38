export default import.meta.glob<object>('./en.json', {
  query: '?later',
  import: 'default',
  eager: true,
});

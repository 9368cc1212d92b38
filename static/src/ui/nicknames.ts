/** Whether a guest has chosen a name, which then needs marking: "Guest48213" says so itself. */
export const hasNickname = ({ username, kind }: { username: string; kind?: string }) =>
  kind === 'guest' && !/^Guest\d+$/.test(username);

/** What a person would call themselves, in the letters that a name may have: "Zoë B." is "Zoe_B". */
export const asNickname = (typed: string) =>
  typed
    .normalize('NFD')
    .replace(/[\p{M}.'’]/gu, '')
    .trim()
    .replace(/\s+/g, '_');

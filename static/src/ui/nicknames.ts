/** Whether a guest has chosen a name, which then needs marking: "Guest48213" says so itself. */
export const hasNickname = ({ username, kind }: { username: string; kind?: string }) =>
  kind === 'guest' && !/^Guest\d+$/.test(username);

export const dossierUrl = (name: string) => `/moderation?player=${encodeURIComponent(name)}`;

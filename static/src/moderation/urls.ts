export const playerRecordUrl = (name: string) => `/moderation?player=${encodeURIComponent(name)}`;

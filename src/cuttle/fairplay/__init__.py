"""Cool-downs, reports and the moderation log."""

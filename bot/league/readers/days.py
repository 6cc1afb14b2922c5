from bot.parsing.dates import read_day as read_day

-- words.con in Lua.
local total, format, byte, sub = 0, string.format, string.byte, string.sub

for page = 0, 499 do
  for i = 0, 1999 do
    local line = format("score %d of %d", i, page) .. "!"
    for c = 1, #line do total = (total * 31 + byte(line, c)) % 1000003 end
    if sub(line, 7, 8) == "12" then total = total + 1 end
  end
end
print(format("%d", total))

-- fire.con in Lua. Each Lua gets its own fastest way to divide whole numbers.
local source = [[
local floor, max, seed, total, pixels = math.floor, math.max, 1, 0, {}

local function random(bound)
  seed = (seed * 75 + 74) % 65537
  return seed % bound
end

local function burn()
  for column = 0, 319 do pixels[column][199] = random(2) * 255 end
  for column = 1, 318 do
    local left, here, right = pixels[column - 1], pixels[column], pixels[column + 1]
    for row = 0, 198 do
      local sum = left[row + 1] + here[row + 1] + right[row + 1]
      here[row] = max(0, DIV[sum + here[row], 4] - 1)
    end
  end
end

for column = 0, 319 do
  pixels[column] = {}
  for row = 0, 199 do pixels[column][row] = 0 end
end
for frame = 0, 799 do
  burn()
  for column = 0, 319 do total = total + pixels[column][150 + frame % 40] end
end
print(string.format("%d", total))
]]
assert(load((source:gsub("DIV%[(.-), (%w+)%]", jit and "floor((%1) / %2)" or "((%1) // %2)"))))()

-- raycaster.con in Lua. Each Lua gets its own fastest way to divide whole numbers.
local source = [[
local floor, abs, max = math.floor, math.abs, math.max
local FAR, walls, texture, pixels, seed, hit_at, total = 30000, {}, {}, {}, 1, 0, 0

local function random(bound)
  seed = (seed * 75 + 74) % 65537
  return seed % bound
end

local function cast(from_x, from_y, ray_x, ray_y)
  local column, row = DIV{from_x; 256}, DIV{from_y; 256}
  local per_column = ray_x == 0 and FAR or DIV{65536; abs(ray_x)}
  local per_row = ray_y == 0 and FAR or DIV{65536; abs(ray_y)}
  local to_column = DIV{(ray_x < 0 and from_x % 256 or 256 - from_x % 256) * per_column; 256}
  local to_row = DIV{(ray_y < 0 and from_y % 256 or 256 - from_y % 256) * per_row; 256}
  while true do
    local distance
    if to_column < to_row then
      distance = to_column
      to_column = to_column + per_column
      column = column + (ray_x < 0 and -1 or 1)
      hit_at = from_y * 256 + distance * ray_y
    else
      distance = to_row
      to_row = to_row + per_row
      row = row + (ray_y < 0 and -1 or 1)
      hit_at = from_x * 256 + distance * ray_x
    end
    if walls[column][row] ~= 0 then return max(distance, 16) end
  end
end

local function draw_column(column, distance)
  local height = DIV{200 * 256; distance} + 1
  local top = max(0, 100 - DIV{height; 2})
  local bottom = 200 - top
  local strip, out = texture[DIV{abs(hit_at); 2048} % 32], pixels[column]
  local stride = DIV{32 * 1024; height}
  local down = (top + DIV{height; 2} - 100) * stride
  for row = 0, top - 1 do out[row] = 1 end
  for row = top, bottom - 1 do
    out[row] = strip[DIV{down; 1024} % 32]
    down = down + stride
  end
  for row = bottom, 199 do out[row] = 2 end
end

for i = 0, 23 do
  walls[i] = {}
  for j = 0, 23 do walls[i][j] = (i % 23 == 0 or j % 23 == 0 or (j ~= 12 and random(9) == 0)) and 1 or 0 end
end
for i = 0, 31 do
  texture[i] = {}
  for j = 0, 31 do texture[i][j] = random(256) end
end
for column = 0, 319 do
  pixels[column] = {}
  for row = 0, 199 do pixels[column][row] = 0 end
end
for frame = 0, 1799 do
  local ahead_x = abs(frame * 4 % 1024 - 512) - 256
  local ahead_y = abs((frame * 4 + 256) % 1024 - 512) - 256
  for column = 0, 319 do
    local ray_x = DIV{ahead_x * 256 - ahead_y * (column - 160) + 262144; 256} - 1024
    local ray_y = DIV{ahead_y * 256 + ahead_x * (column - 160) + 262144; 256} - 1024
    draw_column(column, cast(400 + frame * 3, 12 * 256 + 100, ray_x, ray_y))
    total = total + pixels[column][frame % 200]
  end
end
print(string.format("%d", total))
]]
assert(load((source:gsub("DIV{(.-); (.-)}", jit and "floor((%1) / %2)" or "((%1) // %2)"))))()

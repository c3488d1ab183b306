-- paths.con in Lua. Each Lua gets its own fastest way to divide whole numbers.
local source = [[
local floor, abs = math.floor, math.abs
local SIDE, SQUARES, UNREACHED = 96, 96 * 96, 1000000
local OFFSETS, toll, cost, heap, queued, seed, total = { 1, -1, SIDE, -SIDE }, {}, {}, {}, 0, 1, 0

local function random(bound)
  seed = (seed * 75 + 74) % 65537
  return seed % bound
end

local function push(item)
  queued = queued + 1
  local at = queued
  while at > 1 and heap[DIV{at; 2}] > item do
    heap[at] = heap[DIV{at; 2}]
    at = DIV{at; 2}
  end
  heap[at] = item
end

local function pop()
  local least, item, at = heap[1], heap[queued], 1
  queued = queued - 1
  while 2 * at <= queued do
    local child = 2 * at
    if child < queued and heap[child + 1] < heap[child] then child = child + 1 end
    if heap[child] >= item then break end
    heap[at] = heap[child]
    at = child
  end
  heap[at] = item
  return least
end

local function guess(from, to)
  return abs(from % 96 - to % 96) + abs(DIV{from; 96} - DIV{to; 96})
end

local function search(from, to)
  for square = 0, SQUARES - 1 do cost[square] = UNREACHED end
  cost[from] = 0
  queued = 0
  push(from)
  while queued > 0 do
    local here = pop() % SQUARES
    if here == to then return cost[to] end
    for way = 1, 4 do
      local next = here + OFFSETS[way]
      if toll[next] ~= 0 and cost[here] + toll[next] < cost[next] then
        cost[next] = cost[here] + toll[next]
        push((cost[next] + guess(next, to)) * SQUARES + next)
      end
    end
  end
  return 0
end

local function open_square()
  while true do
    local square = random(SQUARES)
    if toll[square] ~= 0 then return square end
  end
end

for square = 0, SQUARES - 1 do toll[square] = 0 end
for i = 1, SIDE - 2 do
  for j = 1, SIDE - 2 do toll[i * SIDE + j] = random(6) end
end
for _ = 1, 1200 do
  local from = open_square()
  total = total + search(from, open_square())
end
print(string.format("%d", total))
]]
assert(load((source:gsub("DIV{(.-); (.-)}", jit and "floor((%1) / %2)" or "((%1) // %2)"))))()

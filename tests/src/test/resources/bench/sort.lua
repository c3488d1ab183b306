-- sort.con in Lua.
local COUNT, numbers, seed, total, floor = 20000, {}, 1, 0, math.floor

local function random()
  seed = (seed * 75 + 74) % 65537
  return seed
end

local function sort(v, low, high)
  if low >= high then return end
  local pivot, i, j = v[floor((low + high) / 2)], low, high
  while i <= j do
    while v[i] < pivot do i = i + 1 end
    while v[j] > pivot do j = j - 1 end
    if i <= j then v[i], v[j], i, j = v[j], v[i], i + 1, j - 1 end
  end
  sort(v, low, j)
  sort(v, i, high)
end

for deal = 1, 200 do
  for i = 1, COUNT do numbers[i] = random() end
  sort(numbers, 1, COUNT)
  total = (total + numbers[deal]) % 1000003
end
print(string.format("%d", total))

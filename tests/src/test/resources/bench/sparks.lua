-- sparks.con in Lua. It fills a dead spark's table again, which is quicker than making another.
local SPARKS, sparks, seed, total = 4000, {}, 1, 0

local function random(bound)
  seed = (seed * 75 + 74) % 65537
  return seed % bound
end

for i = 1, SPARKS do sparks[i] = { left = 0, top = 0, across = 0, down = 0, life = 0 } end
for frame = 1, SPARKS do
  for i = 1, SPARKS do
    local spark = sparks[i]
    if spark.life == 0 then
      spark.left, spark.top = 16000, 10000
      spark.across = random(200) - 100
      spark.down = random(200) - 150
      spark.life = 20 + random(60)
    end
    spark.left = spark.left + spark.across
    spark.top = spark.top + spark.down
    spark.down = spark.down + 3
    spark.life = spark.life - 1
  end
  total = (total + sparks[frame].left) % 1000003
end
print(string.format("%d", total))

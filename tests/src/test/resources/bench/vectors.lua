-- vectors.con in Lua, which passes its tables without copying them.
local function plus(a, b) return { u = (a.u + b.u) % 10007, v = (a.v + b.v) % 10009 } end

local p, q = { u = 1, v = 2 }, { u = 3, v = 5 }
for _ = 1, 2000 do
  for _ = 1, 5000 do
    p = plus(p, q)
    q = plus(q, p)
  end
end
print(string.format("%d", p.u + q.v))

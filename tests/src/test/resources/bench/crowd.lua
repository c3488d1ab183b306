-- crowd.con in Lua, with a method for each handler. Nobody waits in the middle of anything, so it needs no coroutines.
local PEOPLE, crowd, by_age, seed, trades, total = 1500, {}, {}, 1, 0, 0

local function random(bound)
  seed = (seed * 75 + 74) % 65537
  return seed % bound
end

local function sell(self, buyer, price)
  buyer.purse = buyer.purse - price
  self.purse = self.purse + price
  self.friend = buyer
  trades = trades + 1
  return 1
end

local function pass_on(self, news, hops)
  self.heard = (self.heard + news) % 1009
  local friend = self.friend
  return hops > 0 and friend and friend.alive and 1 + friend:gossip(self.heard, hops - 1) or 0
end

local function go_shopping(self)
  local other = crowd[random(PEOPLE)]
  if other ~= self and other:offer(self, 1 + self.heard % 9) ~= 0 then self.friend = other end
  local friend = self.friend
  if friend and friend.alive then self.purse = self.purse + friend:gossip(self.purse % 7 + 7, 4) % 2 end
end

local Trader, Miser, Crier = {}, {}, {}
Trader.__index, Miser.__index, Crier.__index = Trader, Miser, Crier
function Trader:offer(buyer, price) return price > 3 and sell(self, buyer, price) or 0 end
function Trader:gossip(news, hops) return pass_on(self, news, hops) end
function Miser:offer(buyer, price) return buyer.purse > self.purse and sell(self, buyer, price) or 0 end
function Miser:gossip(news) self.heard = news return 0 end
function Crier:offer() return 0 end
function Crier:gossip(news, hops) return pass_on(self, news + 1, hops) end

local function arrive(at)
  local sort = random(5)
  local person = { purse = 100000, heard = at, friend = false, alive = true }
  crowd[at] = setmetatable(person, sort == 0 and Miser or sort == 1 and Crier or Trader)
  by_age[#by_age + 1] = person
end

for i = 0, PEOPLE - 1 do arrive(i) end
for _ = 1, 2500 do
  local kept, count = 0, #by_age
  for i = 1, count do
    local person = by_age[i]
    if person.alive then
      kept = kept + 1
      by_age[kept] = person
      go_shopping(person)
    end
  end
  for i = count, kept + 1, -1 do by_age[i] = nil end
  for _ = 1, 5 do
    local at = random(PEOPLE)
    total = (total + crowd[at].purse + crowd[at].heard) % 1000003
    crowd[at].alive = false
    arrive(at)
  end
end
print(string.format("%d", total + trades))

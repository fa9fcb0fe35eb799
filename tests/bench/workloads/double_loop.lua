-- The twin of double_loop.cc.
local SCALE <const> = 10
local WIDTH <const> = 480.0
local HEIGHT <const> = 640.0

local seed = 1

local function random_between(low, high)
  seed = (seed * 75 + 74) % 65537
  return low + (high - low) * seed / 65537
end

local function circles_touch(x1, y1, r1, x2, y2, r2)
  local dx = x2 - x1
  local dy = y2 - y1
  return dx * dx + dy * dy < (r1 + r2) * (r1 + r2)
end

local shots = {}
local enemies = {}
for i = 1, 20 * SCALE do
  shots[i] = {x = random_between(0, WIDTH), y = random_between(0, HEIGHT)}
end
for i = 1, 100 do
  enemies[i] = {x = random_between(0, WIDTH), y = random_between(0, HEIGHT / 2), radius = 12.0,
                health = 50}
end
local score = 0
for _ = 1, 200 do
  for _, shot in ipairs(shots) do
    shot.y = shot.y - 8
    if shot.y < 0 then shot.y = shot.y + HEIGHT end
  end
  for i = 1, #shots do
    local shot = shots[i]
    for j = 1, #enemies do
      local enemy = enemies[j]
      if enemy.health > 0
          and circles_touch(shot.x, shot.y, 2.0, enemy.x, enemy.y, enemy.radius) then
        enemy.health = enemy.health - 1
        shot.x = random_between(0, WIDTH)
        shot.y = HEIGHT
        score = score + 10
        break
      end
    end
  end
end
local health = 0
for _, enemy in ipairs(enemies) do health = health + enemy.health end
print(string.format("%d %d %d", score, health, seed))

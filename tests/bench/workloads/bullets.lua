-- The twin of bullets.cc.
local SCALE <const> = 10
local WIDTH <const> = 480.0
local HEIGHT <const> = 640.0

local seed = 1

local function random_between(low, high)
  seed = (seed * 75 + 74) % 65537
  return low + (high - low) * seed / 65537
end

local function move(bullet, dt)
  bullet.x = bullet.x + bullet.vx * dt
  bullet.y = bullet.y + bullet.vy * dt
  if bullet.x < 0 or bullet.x > WIDTH then bullet.vx = -bullet.vx end
  if bullet.y < 0 or bullet.y > HEIGHT then bullet.vy = -bullet.vy end
end

local function hits(bullet, player)
  local dx = bullet.x - player.x
  local dy = bullet.y - player.y
  local reach = bullet.radius + player.radius
  return dx * dx + dy * dy < reach * reach
end

local bullets = {}
for i = 1, 1000 * SCALE do
  bullets[i] = {x = random_between(0, WIDTH), y = random_between(0, HEIGHT),
                vx = random_between(-120, 120), vy = random_between(-120, 120), radius = 3.0}
end
local player = {x = 100.0, y = 500.0, radius = 8.0}
local hit_count = 0
for _ = 1, 300 do
  player.x = player.x + 1
  for i = 1, #bullets do
    local bullet = bullets[i]
    move(bullet, 1 / 60)
    if hits(bullet, player) then hit_count = hit_count + 1 end
  end
end
local sum = 0.0
for _, bullet in ipairs(bullets) do sum = sum + (bullet.x + bullet.y) end
print(string.format("%d %.3f", hit_count, sum))

-- The twin of particles.cc.
local SCALE <const> = 10
local PI <const> = 3.141592653589793
local cos, sin = math.cos, math.sin

local seed = 1

local function random_between(low, high)
  seed = (seed * 75 + 74) % 65537
  return low + (high - low) * seed / 65537
end

local function explode(particles, x, y)
  for _ = 1, 10 do
    particles[#particles + 1] = {x = x, y = y, angle = random_between(0, 2 * PI),
                                 speed = random_between(40, 200), life = random_between(0.2, 1)}
  end
end

local function update(particle, dt)
  particle.angle = particle.angle + 2 * dt
  particle.x = particle.x + cos(particle.angle) * particle.speed * dt
  particle.y = particle.y + sin(particle.angle) * particle.speed * dt
  particle.speed = particle.speed * 0.98
  particle.life = particle.life - dt
end

-- In one pass, as table.remove would move the rest each time.
local function erase_if(list, is_unwanted)
  local count, kept = #list, 0
  for i = 1, count do
    local element = list[i]
    if not is_unwanted(element) then
      kept = kept + 1
      list[kept] = element
    end
  end
  for i = count, kept + 1, -1 do list[i] = nil end
end

local particles = {}
for _ = 1, 500 do
  for _ = 1, SCALE do
    local x = random_between(0, 480)
    local y = random_between(0, 640)
    explode(particles, x, y)
  end
  for i = 1, #particles do update(particles[i], 1 / 60) end
  erase_if(particles, function(particle) return particle.life <= 0 end)
end
local sum = 0.0
for _, particle in ipairs(particles) do sum = sum + (particle.x + particle.y) end
print(string.format("%d %.3f", #particles, sum))

-- The knight of samples/knight in LÖVE. Export it again while this runs, and it changes on the spot.
--
--   flipbook-cli export samples/knight/knight.flipbook -o game/knight.json
--   love samples/love PREFIX game/knight.json      PREFIX is where the C library is installed.
local Character = require("character")
local bind = require("flipbook")
local ffi = require("ffi")
local scenery = require("scenery")

local walkSpeed = 55
local help = "Arrows: walk       Space: attack       1, 2, 3: hat, cape, weapon"
local layerKeys = { ["1"] = "hat", ["2"] = "cape", ["3"] = "weapon" }

local c ---@type any
local knight ---@type Character
local x, y = scenery.width / 2, scenery.height * 0.65
local caption = { text = help, seconds = 0, isProblem = false }

---@param text string
---@param isProblem boolean A problem stays until the next reload.
local function say(text, isProblem)
  caption = { text = text, seconds = isProblem and math.huge or 1.5, isProblem = isProblem }
end

---@param event any A `flipbook_event`.
local function react(event)
  if event.kind == c.FLIPBOOK_EVENT_MOVE then
    x, y = x + event.move_x, y + event.move_y
  elseif ffi.string(event.name) == "strike" and event.has_value and not caption.isProblem then
    say(("A strike for %g"):format(event.value.number), false)
  end
end

---@param less string A key.
---@param more string
---@return integer
local function axis(less, more)
  return (love.keyboard.isDown(more) and 1 or 0) - (love.keyboard.isDown(less) and 1 or 0)
end

---@param arguments string[]
function love.load(arguments)
  assert(#arguments == 2, "usage: love samples/love PREFIX EXPORTED-KNIGHT.json")
  c = bind(arguments[1])
  knight = Character.load(c, arguments[2])
  love.graphics.setNewFont(16)
end

---@param key string
function love.keypressed(key)
  if key == "space" then
    c.flipbook_machine_fire(knight.machine, "attack")
  elseif layerKeys[key] then
    knight:wearNext(layerKeys[key])
  elseif key == "escape" then
    love.event.quit()
  end
end

---@param seconds number
function love.update(seconds)
  local changed, problem = knight:reloadIfChanged()
  if changed then
    say(problem or "Reloaded", problem ~= nil)
  end
  caption.seconds = caption.seconds - seconds

  local dx, dy = axis("left", "right"), axis("up", "down")
  local length = math.sqrt(dx * dx + dy * dy)
  if length > 0 and ffi.string(c.flipbook_machine_state_name(knight.machine)) ~= "attack" then
    x, y = x + dx / length * walkSpeed * seconds, y + dy / length * walkSpeed * seconds
    c.flipbook_machine_face(knight.machine, dx, dy)
  end
  c.flipbook_machine_set(knight.machine, "speed", length > 0 and walkSpeed or 0)
  knight:advance(seconds, react)
  x, y = math.max(10, math.min(x, scenery.width - 10)), math.max(36, math.min(y, scenery.height - 2))
end

function love.draw()
  love.graphics.push()
  love.graphics.scale(scenery.scale)
  scenery.drawField()
  knight:draw(math.floor(x * scenery.scale) / scenery.scale, math.floor(y * scenery.scale) / scenery.scale)
  love.graphics.pop()
  scenery.drawCaption(caption.seconds > 0 and caption.text or help, caption.isProblem)
end

-- The field and the line of help. None of it uses Flipbook.
local scenery = { scale = 4, width = 240, height = 124 }

---@param red integer From 0 to 255, as are the others.
---@param green integer
---@param blue integer
local function setColour(red, green, blue)
  love.graphics.setColor(red / 255, green / 255, blue / 255)
end

function scenery.drawField()
  setColour(72, 104, 84)
  love.graphics.rectangle("fill", 0, 0, scenery.width, scenery.height)
  setColour(85, 122, 96)
  local random = love.math.newRandomGenerator(1)
  for _ = 1, 60 do
    local x, y = random:random(scenery.width), random:random(scenery.height)
    love.graphics.rectangle("fill", x, y, 1, 2)
    love.graphics.rectangle("fill", x + 2, y - 1, 1, 3)
  end
  love.graphics.setColor(1, 1, 1)
end

---@param text string
---@param isProblem boolean
function scenery.drawCaption(text, isProblem)
  local top, width = scenery.height * scenery.scale, scenery.width * scenery.scale
  local _, lines = love.graphics.getFont():getWrap(text, width - 32)
  local textHeight = #lines * love.graphics.getFont():getHeight()
  top = math.min(top, love.graphics.getHeight() - textHeight - 24)
  setColour(30, 32, 40)
  love.graphics.rectangle("fill", 0, top, width, love.graphics.getHeight())
  setColour(240, isProblem and 140 or 240, isProblem and 130 or 240)
  love.graphics.printf(text, 16, math.floor((top + love.graphics.getHeight() - textHeight) / 2), width - 32, "center")
  love.graphics.setColor(1, 1, 1)
end

return scenery

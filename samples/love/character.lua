-- An export with its textures, a machine and an outfit, drawn with LÖVE.
local ffi = require("ffi")

---@class Character
---@field c any The library.
---@field descriptor ffi.cdata*
---@field machine ffi.cdata*
---@field outfit ffi.cdata*
---@field private folder string
---@field private textures table<integer, love.Image> By the index of the image, from 0.
---@field private quad love.Quad
---@field private items any
---@field private event any
local Character = {}
Character.__index = Character

---An export lies outside the game's own folder here, where `love.filesystem` does not reach.
---@param path string
---@return love.Image
local function loadTexture(path)
  local file = assert(io.open(path, "rb"))
  local data = love.filesystem.newFileData(file:read("*a"), path)
  file:close()
  local texture = love.graphics.newImage(data)
  texture:setFilter("nearest")
  return texture
end

---@param c any The library.
---@param file string The exported descriptor.
---@return Character
function Character.load(c, file)
  local descriptor = c.flipbook_load(file)
  assert(descriptor ~= 0, ffi.string(c.flipbook_error()))
  local self = setmetatable({
    c = c,
    descriptor = descriptor,
    machine = c.flipbook_machine_create(descriptor),
    outfit = c.flipbook_outfit_create(descriptor),
    folder = file:match("^.*[/\\]") or "",
    textures = {},
    quad = love.graphics.newQuad(0, 0, 1, 1, 1, 1),
    items = ffi.new("flipbook_draw_item[?]", c.FLIPBOOK_MAX_DRAW_ITEMS),
    event = ffi.new("flipbook_event"),
  }, Character)
  self:loadTextures()
  return self
end

---@private
function Character:loadTextures()
  local textures, index = {}, 0
  local image = ffi.new("flipbook_image") --[[@as any]]
  while self.c.flipbook_descriptor_image(self.descriptor, index, image) do
    textures[index] = loadTexture(self.folder .. ffi.string(image.file))
    index = index + 1
  end
  self.textures = textures
end

---Takes a changed export. The machine and the outfit carry on where they are.
---@return boolean changed
---@return string? problem Why all or a part of the old export is still in use.
function Character:reloadIfChanged()
  local result = self.c.flipbook_descriptor_reload_if_changed(self.descriptor)
  if result == self.c.FLIPBOOK_RELOAD_UNCHANGED then
    return false
  elseif result == self.c.FLIPBOOK_RELOAD_FAILED then
    return true, ffi.string(self.c.flipbook_error())
  end
  local _, problem = pcall(self.loadTextures, self)
  return true, problem
end

---@param seconds number
---@param onEvent fun(event: any) The event is a `flipbook_event`, which the next one overwrites.
function Character:advance(seconds, onEvent)
  self.c.flipbook_machine_advance(self.machine, seconds)
  for index = 0, self.c.flipbook_machine_event_count(self.machine) - 1 do
    self.c.flipbook_machine_event(self.machine, index, self.event)
    onEvent(self.event)
  end
end

---Puts on a layer's next part, or none after the last.
---@param layer string
function Character:wearNext(layer)
  local c = self.c
  local id = c.flipbook_descriptor_find_layer(self.descriptor, layer)
  if not c.flipbook_outfit_wear_id(self.outfit, id, c.flipbook_outfit_worn_id(self.outfit, id) + 1) then
    c.flipbook_outfit_wear_id(self.outfit, id, c.FLIPBOOK_NONE)
  end
end

---@private
---@param item any A `flipbook_draw_item`.
function Character:drawItem(item)
  local texture, rect, dest = self.textures[item.image], item.rect, item.dest
  if not texture then
    return
  end
  self.quad:setViewport(rect.x, rect.y, rect.w, rect.h, texture:getDimensions())
  love.graphics.push()
  love.graphics.translate(item.centre.x, item.centre.y)
  love.graphics.rotate(math.rad(item.angle))
  -- A negative scale mirrors the picture about its corner, so it is placed by the far side of `dest`.
  local x = dest.x - item.centre.x + (item.flip_x and dest.w or 0)
  local y = dest.y - item.centre.y + (item.flip_y and dest.h or 0)
  love.graphics.draw(texture, self.quad, x, y, 0, item.flip_x and -1 or 1, item.flip_y and -1 or 1)
  love.graphics.pop()
end

---Draws its layers and held clips, back to front.
---@param x number
---@param y number
function Character:draw(x, y)
  local c = self.c
  local playhead = c.flipbook_machine_player(self.machine)
  love.graphics.push()
  love.graphics.translate(x, y)
  for index = 0, c.flipbook_outfit_draw_list(self.outfit, playhead, self.items, c.FLIPBOOK_MAX_DRAW_ITEMS) - 1 do
    self:drawItem(self.items[index])
  end
  love.graphics.pop()
end

return Character

-- Plays samples/love with scripted keys, and checks what it draws.
--   love tests/c/love SAMPLE-FOLDER PREFIX KNIGHT.json SCREENSHOT.png
-- It changes the export.
local ffi = require("ffi")

local sampleFolder, prefix, export, screenshot = unpack(arg, 2)
package.path = sampleFolder .. "/?.lua;" .. package.path

---Without this, LÖVE would show an error in its window and wait.
---@param message string
function love.errorhandler(message)
  io.stderr:write(debug.traceback(message, 2), "\n")
  os.exit(1)
end

---@param path string
---@return string
local function read(path)
  local file = assert(io.open(path, "rb"))
  local bytes = file:read("*a")
  file:close()
  return bytes
end

---@param path string
---@param bytes string
local function write(path, bytes)
  local file = assert(io.open(path, "wb"))
  file:write(bytes)
  file:close()
end

-- The game keeps its knight to itself, so it is caught as it is loaded.
local Character = require("character")
local loadCharacter = Character.load
local knight ---@type Character
---@diagnostic disable-next-line: duplicate-set-field
function Character.load(c, file)
  knight = loadCharacter(c, file)
  return knight
end

local heldKey ---@type string?
---@diagnostic disable-next-line: duplicate-set-field
function love.keyboard.isDown(key) -- luacheck: ignore 122
  return key == heldKey
end

dofile(sampleFolder .. "/main.lua")
love.load({ prefix, export })
love.load = nil
local c = knight.c
local playhead = c.flipbook_machine_player(knight.machine)

---@param ticks integer
---@param key string? It is held down meanwhile.
local function play(ticks, key)
  heldKey = key
  for _ = 1, ticks do
    love.update(1 / 60)
  end
end

---@param width integer
---@param height integer
---@param draw fun()
---@return love.ImageData
local function picture(width, height, draw)
  local canvas = love.graphics.newCanvas(width, height)
  canvas:renderTo(draw)
  return canvas:newImageData()
end

---@param scaleX integer -1 mirrors it.
---@return love.ImageData
local function knightAlone(scaleX)
  return picture(64, 64, function()
    love.graphics.push()
    love.graphics.translate(32, 48)
    love.graphics.scale(scaleX, 1)
    knight:draw(0, 0)
    love.graphics.pop()
  end)
end

---The export also has the starting outfit as the editor has flattened it, which the pose shows.
---@return love.ImageData
local function flattenedPose()
  local pose, image = ffi.new("flipbook_pose"), ffi.new("flipbook_image") ---@type any, any
  assert(c.flipbook_machine_pose(knight.machine, pose))
  assert(c.flipbook_descriptor_image(knight.descriptor, pose.image, image))
  local path = export:match("^.*/") .. ffi.string(image.file)
  local sheet = love.image.newImageData(love.filesystem.newFileData(read(path), path))
  local result = love.image.newImageData(64, 64)
  for y = 0, pose.rect.h - 1 do
    for x = 0, pose.rect.w - 1 do
      local from = pose.rect.x + (pose.flip_x and pose.rect.w - 1 - x or x)
      result:setPixel(32 + pose.dest.x + x, 48 + pose.dest.y + y, sheet:getPixel(from, pose.rect.y + y))
    end
  end
  -- A canvas multiplies colours by their alpha, so this goes through one too.
  return picture(64, 64, function()
    love.graphics.draw(love.graphics.newImage(result))
  end)
end

---@param first love.ImageData
---@param second love.ImageData
---@return integer
local function differingPixels(first, second)
  local count = 0
  for y = 0, first:getHeight() - 1 do
    for x = 0, first:getWidth() - 1 do
      count = count
        + (table.concat({ first:getPixel(x, y) }, " ") ~= table.concat({ second:getPixel(x, y) }, " ") and 1 or 0)
    end
  end
  return count
end

---@param name string
local function expectClip(name)
  local actual = ffi.string(c.flipbook_player_clip_name(playhead))
  assert(actual == name, ("expected the clip %s, not %s"):format(name, actual))
end

local function checkLayers()
  assert(c.flipbook_outfit_hold(knight.outfit, "torch", ""))
  for _, side in ipairs({ "right", "up", "down", "left" }) do
    play(12, side)
    expectClip("walk_" .. side)
    assert(differingPixels(flattenedPose(), love.image.newImageData(64, 64)) > 200, "the pose is blank")
    assert(differingPixels(knightAlone(1), flattenedPose()) == 0, "the layers differ from the editor's, going " .. side)
  end
  love.keypressed("1")
  assert(differingPixels(knightAlone(1), flattenedPose()) > 20, "the hat has not changed")
end

local function checkHeldClip()
  local without = knightAlone(1)
  assert(c.flipbook_outfit_hold(knight.outfit, "torch", "torch"))
  local left = knightAlone(1)
  assert(differingPixels(left, without) > 5, "the torch is missing")
  c.flipbook_machine_face(knight.machine, 1, 0)
  assert(differingPixels(left, knightAlone(-1)) == 0, "the turned torch is not mirrored with the knight")
  c.flipbook_machine_face(knight.machine, -1, 0)
end

local function checkReloading()
  love.keypressed("space")
  play(12)
  expectClip("attack_left")
  local text, time = read(export), c.flipbook_player_time(playhead)
  assert(c.flipbook_player_frame(playhead) == 2)

  write(export, text:sub(1, 100))
  love.update(0)
  assert(c.flipbook_player_frame(playhead) == 2, "half a file has changed the knight")
  write(export, (text:gsub('"ms": 130', '"ms": 400')))
  love.update(0)
  expectClip("attack_left")
  assert(c.flipbook_player_time(playhead) == time and c.flipbook_player_frame(playhead) == 0, "it was not retimed")
  assert(ffi.string(c.flipbook_outfit_worn(knight.outfit, "hat")) == "wizard", "the hat was lost")

  local before, folder = knightAlone(1), export:match("^.*/")
  write(folder .. "knight.body.hat-wizard.png", read(folder .. "knight.body.hat-helmet.png"))
  write(export, text:gsub('"ms": 130', '"ms": 400') .. "\n")
  love.update(0)
  assert(differingPixels(before, knightAlone(1)) > 20, "the changed image was not loaded")
end

checkLayers()
checkHeldClip()
write(screenshot, picture(960, 540, love.draw):encode("png"):getString())
checkReloading()
print("The LÖVE example draws, plays and reloads.")
os.exit(0)

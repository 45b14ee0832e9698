---@param settings table
function love.conf(settings)
  settings.window.title = "Flipbook in LÖVE"
  settings.window.width = 960
  settings.window.height = 540
  settings.modules.audio = false
  settings.modules.joystick = false
end

---@param settings table
function love.conf(settings)
  settings.window.width = 960
  settings.window.height = 540
  settings.modules.audio = false
  settings.modules.joystick = false
end

---@param settings table
function love.conf(settings)
  settings.identity = "carom-breakout"
  settings.window.title = "Breakout"
  settings.window.width, settings.window.height, settings.window.msaa = 560, 720, 4
  settings.modules.audio, settings.modules.sound = false, false
end

function love.conf(settings)
  for _, module in ipairs({"window", "graphics", "keyboard", "mouse", "joystick", "audio", "sound", "video"}) do
    settings.modules[module] = false
  end
end

-- The usual handler prints an error and ends as if all were well.
function love.errorhandler(message)
  io.stderr:write(debug.traceback(message), "\n")
  os.exit(1)
end

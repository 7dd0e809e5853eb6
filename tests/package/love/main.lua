-- Plays the LÖVE sample in the folder SAMPLE without a window, as sample_games.cpp does, and prints what it draws.
local folder = assert(os.getenv("SAMPLE"))
package.path = folder .. "/?.lua;" .. package.path

-- luacheck: globals love.keyboard love.graphics
local frame, balls, words = 0, "", {}
love.keyboard = {
  isDown = function(key)
    return (key == "right" and frame <= 20) or (key == "space" and frame == 30)
  end,
}
love.graphics = setmetatable({
  -- The balls are the circles in the last colour.
  setColor = function() balls = "" end,
  circle = function(_, x, y) balls = balls .. (" %.17g %.17g"):format(x, y) end,
  print = function(text) table.insert(words, text) end,
}, {__index = function() return function() end end})
dofile(folder .. "/main.lua")

function love.run()
  local presses = {[10] = "n", [110] = "n", [111] = "n", [150] = "s", [170] = "l"}
  love.load()
  for each = 1, 400 do
    frame = each
    if presses[frame] then
      love.keypressed(presses[frame])
    end
    love.update(1 / 50)
    if frame % 50 == 0 then
      collectgarbage()
      words = {}
      love.draw()
      print(words[1]:match("Score %d+") .. balls)
    end
  end
  return function() return 0 end
end

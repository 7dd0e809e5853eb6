-- Breakout on Carom's own levels. Run it with: love THIS_FOLDER
local ffi = require("ffi")
local carom = require("carom")
local C, call, get, list = carom.C, carom.call, carom.get, carom.list

local keys = {left = C.CAROM_LEFT, right = C.CAROM_RIGHT, space = C.CAROM_LAUNCH}
local firstLevel, netPrice = "breakout.carom", 10
local game, level, saved

---@param name string
local function start(name)
  level = carom.new("level", "level_load", carom.examples .. "/" .. name)
  game = carom.new("game", "game_new", level)
end

-- A net is a wall of the game's own, under the paddle. It takes one hit.
local function buyNet()
  local score = get("carom_state", "game_state", game).score
  for _, net in ipairs(list("carom_object", "game_added_walls", game)) do
    if get("int32_t", "game_is_broken", game, net.id) == 0 then
      return
    end
    call("game_remove_wall", game, net.id, nil)
  end
  if score >= netPrice then
    local points = ffi.new("carom_vector[2]", {{0, 602}, {520, 602}})
    local net = {points = points, point_count = 2, thickness = 4, bounce = 1, friction = 1, hits = 1, decks = 1}
    call("game_add_wall", game, ffi.new("carom_new_wall", net), nil)
    call("game_set_counter", game, "score", score - netPrice)
  end
end

function love.load()
  start(firstLevel)
end

---@param key string
function love.keypressed(key)
  local outcome = get("carom_state", "game_state", game).outcome
  if key == "n" then
    buyNet()
  elseif key == "s" then
    saved = ffi.string(carom.array("char", "game_save", game))
  elseif key == "l" and saved then
    game = carom.new("game", "game_restore", saved, #saved)
    level = carom.new("level", "game_level", game)
  elseif key == "return" and outcome ~= C.CAROM_PLAYING then
    local following = ffi.string(get("carom_info", "level_info", level).next)
    start(outcome == C.CAROM_WON and following ~= "" and following or firstLevel)
  end
end

---@param seconds number
function love.update(seconds)
  for key, control in pairs(keys) do
    call("game_set_control", game, control, love.keyboard.isDown(key) and 1 or 0)
  end
  call("game_advance", game, math.min(seconds, 0.1))
end

---@param wall ffi.cdata*
local function drawWall(wall)
  local hits = get("int32_t", "game_hits_taken", game, wall.id)
  local red, green, blue = ffi.string(wall.color):match("#(..)(..)(..)")
  local shade = (hits > 0 and 0.6 or 1) / 255
  love.graphics.setColor(
    tonumber(red or "ff", 16) * shade, tonumber(green or "ff", 16) * shade, tonumber(blue or "ff", 16) * shade)
  love.graphics.setLineWidth(math.max(wall.thickness, 1))
  local at, lastX, lastY = get("carom_placement", "game_placement", game, wall.id), nil, nil
  for _, point in ipairs(list("carom_vector", "game_outline", game, wall.id, 0.2)) do
    local x = at.origin.x + point.x * at.x_axis.x + point.y * at.y_axis.x
    local y = at.origin.y + point.x * at.x_axis.y + point.y * at.y_axis.y
    love.graphics.circle("fill", x, y, wall.thickness / 2)
    if lastX then
      love.graphics.line(lastX, lastY, x, y)
    end
    lastX, lastY = x, y
  end
end

function love.draw()
  love.graphics.translate(20, 40)
  local added = list("carom_object", "game_added_walls", game)
  for _, objects in ipairs({list("carom_object", "level_objects", level), added}) do
    for _, object in ipairs(objects) do
      if object.kind == C.CAROM_WALL and get("int32_t", "game_is_enabled", game, object.id) ~= 0
        and get("int32_t", "game_is_broken", game, object.id) == 0 then
        drawWall(object)
      end
    end
  end
  love.graphics.setColor(1, 1, 1)
  for _, ball in ipairs(list("carom_ball", "game_balls", game)) do
    love.graphics.circle("fill", ball.position.x, ball.position.y, ball.radius)
  end
  local state, title = get("carom_state", "game_state", game), get("carom_info", "level_info", level).title
  local lives = get("double", "game_counter", game, "lives")
  love.graphics.print(("%s     Score %d     Lives %d"):format(ffi.string(title), state.score, lives), 0, -28)
  love.graphics.print(("Arrows move, Space serves, N buys a net for %d, S saves, L loads"):format(netPrice), 0, 654)
  if state.outcome ~= C.CAROM_PLAYING then
    local words = state.outcome == C.CAROM_WON and "You won!" or "Game over."
    love.graphics.printf(words .. " Press Enter.", 0, 360, 260, "center", 0, 2)
  end
end

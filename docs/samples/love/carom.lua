-- libcarom through LuaJIT's FFI. A game that ships would carry the library and the header, and need no pkg-config.
local ffi = require("ffi")

---@param name string
---@return string
local function folder(name)
  local pipe = assert(io.popen("pkg-config --variable=" .. name .. " carom"))
  local path = pipe:read("*l")
  pipe:close()
  assert(path and path ~= "", "pkg-config finds no Carom. Install it, or set PKG_CONFIG_PATH.")
  return (path:gsub("\\(.)", "%1"))
end

local header = assert(io.open(folder("includedir") .. "/carom/carom.h"))
ffi.cdef((header:read("*a"):gsub("\n#if.-\n#endif", ""):gsub("\n#[^\n]*", "")))
header:close()

local carom = {C = ffi.load(folder("libdir") .. "/libcarom.so.0"), examples = folder("examplesdir")}

--- Calls carom_NAME, and raises its error.
---@param name string
function carom.call(name, ...)
  if carom.C["carom_" .. name](...) ~= carom.C.CAROM_OK then
    error(ffi.string(carom.C.carom_last_error()), 2)
  end
end

--- The same for a call whose last argument is for a result of this C type.
---@param ctype string
---@param name string
---@return any
function carom.get(ctype, name, ...)
  local result, arguments, count = ffi.new(ctype .. "[1]"), {...}, select("#", ...)
  arguments[count + 1] = result
  carom.call(name, unpack(arguments, 1, count + 1))
  -- A struct in an array is a reference that does not keep the array alive, so it is copied.
  return type(result[0]) == "cdata" and ffi.new(ctype, result[0]) or result[0]
end

--- A new "level" or "game", which is freed with its last reference.
---@param kind string
---@param name string
---@return ffi.cdata*
function carom.new(kind, name, ...)
  return ffi.gc(carom.get("carom_" .. kind .. "*", name, ...), carom.C["carom_" .. kind .. "_free"])
end

--- A call's list, as a C array and its length.
---@param ctype string
---@param name string
---@return ffi.cdata*, integer
function carom.array(ctype, name, ...)
  local arguments, count = {...}, select("#", ...)
  arguments[count + 2] = 0
  local length = carom.get("uint32_t", name, unpack(arguments, 1, count + 2))
  local items = ffi.new(ctype .. "[?]", length)
  arguments[count + 1], arguments[count + 2] = items, length
  return items, carom.get("uint32_t", name, unpack(arguments, 1, count + 2))
end

--- The same as a Lua list.
---@param ctype string
---@param name string
---@return table
function carom.list(ctype, name, ...)
  local items, length = carom.array(ctype, name, ...)
  local list = {}
  for i = 1, length do
    list[i] = ffi.new(ctype, items[i - 1])
  end
  return list
end

return carom

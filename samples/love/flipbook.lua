-- Binds flipbook.h with LuaJIT's FFI. The header itself says what there is to bind, so nothing is declared twice.
local ffi = require("ffi")

local libraries = { Windows = "bin/flipbook_c.dll", OSX = "lib/libflipbook_c.dylib" }

---Call it once.
---@param prefix string Where the C library is installed: the folder that has `include`.
---@return any library It has the header's functions and constants, under their own names.
return function(prefix)
  local file = assert(io.open(prefix .. "/include/flipbook/flipbook.h"))
  local header = file:read("*a")
  file:close()
  -- The FFI has no preprocessor.
  ffi.cdef((header:gsub("#ifdef __cplusplus.-#endif", ""):gsub("\n#[^\n]*", "")))
  return ffi.load(prefix .. "/" .. (libraries[ffi.os] or "lib/libflipbook_c.so"))
end

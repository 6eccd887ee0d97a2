-- Runs in MAME. The Go side puts the table "job" ahead of this text.
local machine = manager.machine
local memory = machine.devices[":maincpu"].spaces["program"]

coroutine.wrap(function()
  emu.wait(3) -- for BASIC to start
  for address, bytes in pairs(job.memory) do
    for i, byte in ipairs(bytes) do
      memory:write_u8(address + i - 1, byte)
    end
  end
  for _, line in ipairs(job.typed) do
    machine.natkeyboard:post(line .. "\n")
    emu.wait(2)
  end

  local best = math.huge
  for _ = 1, job.laps do
    local start = os.clock()
    emu.wait(job.lapSeconds)
    best = math.min(best, os.clock() - start)
  end

  local result = assert(io.open("result", "wb"))
  result:write(best, "\n")
  for address = 0, 0x7FFF do
    result:write(string.char(memory:read_u8(address)))
  end
  result:close()
  machine:exit()
end)()

-- A session is one hash, so it expires, is evicted and moves between nodes as a whole:
--   format, epoch, turns, state, profile     turn:<index>, vectors:<index>     id:<digest> -> index
-- With no turns, it marks a deletion. Lua does not roll back, so each call checks, then writes.
local key, call, FORMAT = KEYS[1], ARGV[1], ARGV[2]
local DELETED_TURN = '-1'

local head = redis.pcall('HMGET', key, 'format', 'epoch', 'turns')
local format, epoch, turns = tonumber(head[1]), head[2] or '', tonumber(head[3])
local sound = format and epoch ~= '' and turns and turns >= 0 and turns % 1 == 0
  and turns <= redis.call('HLEN', key)

if call == 'delete' then
  local new_epoch, ttl_ms, channel = unpack(ARGV, 3)
  local ids = {}
  for _, field in ipairs(sound and redis.call('HKEYS', key) or {}) do
    if field:sub(1, 3) == 'id:' and (turns == 0 or redis.call('HGET', key, field) ~= DELETED_TURN) then
      ids[#ids + 1] = field
    end
  end
  redis.call('UNLINK', key)
  redis.call('HSET', key, 'format', FORMAT, 'epoch', new_epoch, 'turns', 0)
  for _, field in ipairs(ids) do
    redis.call('HSET', key, field, DELETED_TURN)
  end
  redis.call('PEXPIRE', key, ttl_ms)
  return redis.pcall('PUBLISH', channel, key) and 1
end

if format and format > tonumber(FORMAT) then
  return redis.error_reply('NEWER_FORMAT ' .. format)
elseif not sound and redis.call('EXISTS', key) == 1 then
  return redis.error_reply('DAMAGED session')
end
turns = turns or 0

local function field(name, index)
  return redis.call('HGET', key, name .. ':' .. index) or ''
end

if call == 'append' then
  local after, new_epoch, id, record, vectors, state, keep_vectors, profile, ttl_ms = unpack(ARGV, 3)
  if epoch == new_epoch then
    return 1 -- This very write, sent again after its reply was lost.
  elseif epoch ~= after or field('id', id) ~= '' then
    return 0
  end
  redis.call('HSET', key, 'format', FORMAT, 'epoch', new_epoch, 'turns', turns + 1, 'state', state,
    'turn:' .. turns, record, 'vectors:' .. turns, vectors, 'id:' .. id, turns)
  if profile ~= '' then
    redis.call('HSET', key, 'profile', profile)
  end
  redis.call('PEXPIRE', key, ttl_ms)
  if turns >= tonumber(keep_vectors) then
    redis.call('HDEL', key, 'vectors:' .. (turns - keep_vectors))
  end
  return 1
end

if call == 'load' then
  local id, known_epoch, recent = unpack(ARGV, 3)
  local index = field('id', id)
  local reply = {epoch, turns, index, index ~= '' and field('turn', index) or '', '', ''}
  if index == '' and epoch ~= known_epoch then
    reply[5] = redis.call('HGET', key, 'state') or ''
    reply[6] = redis.call('HGET', key, 'profile') or ''
    for place = math.max(turns - recent, 0), turns - 1 do
      reply[#reply + 1] = field('turn', place)
      reply[#reply + 1] = field('vectors', place)
    end
  end
  return reply
end

local start, page_bytes = tonumber(ARGV[3]), tonumber(ARGV[4])
local records, size = {}, 0
while start + #records < turns and size < page_bytes do
  records[#records + 1] = field('turn', start + #records)
  size = #records > 1 and size + #records[#records] or 0
end
return {records, turns}

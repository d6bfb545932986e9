-- Drives "playproof lsp" from Neovim's own client, as an author would. See lsp_test.go.
local client = vim.lsp.start_client({ cmd = { "playproof", "lsp", "--timeout", "10m" }, root_dir = vim.fn.getcwd() })

local function open(name)
  vim.cmd("edit " .. vim.fn.fnameescape(name))
  vim.lsp.buf_attach_client(0, client)
  assert(vim.wait(60000, function() return vim.lsp.get_client_by_id(client).initialized end), "the server did not start")
end

local function await(what, holds)
  assert(vim.wait(60000, holds, 20), "no " .. what .. ": " .. vim.inspect(vim.diagnostic.get(0)))
end

local function diagnostic(text)
  for _, each in ipairs(vim.diagnostic.get(0)) do
    if each.message:find(text, 1, true) then return each end
  end
end

local function appears(text)
  await(text, function() return diagnostic(text) end)
  return diagnostic(text)
end

local function clears(text) await("end to " .. text, function() return not diagnostic(text) end) end

-- Finds some text, and gives its line and the byte at which it begins, both from 0.
local function find(text)
  for number, line in ipairs(vim.api.nvim_buf_get_lines(0, 0, -1, true)) do
    local at = line:find(text, 1, true)
    if at then return number - 1, at - 1 end
  end
  error("the file has no " .. text)
end

local function retype(old, new)
  local line, at = find(old)
  vim.api.nvim_buf_set_text(0, line, at, line, at + #old, vim.split(new, "\n"))
end

local function ask(method, text, offset)
  local line, at = find(text)
  vim.api.nvim_win_set_cursor(0, { line + 1, at + (offset or 0) })
  local params = vim.lsp.util.make_position_params(0, "utf-16")
  params.range, params.context = { start = params.position, ["end"] = params.position }, { diagnostics = {} }
  if method == "completion" then params.context = nil end
  local answer = assert(vim.lsp.buf_request_sync(0, "textDocument/" .. method, params, 60000))[client]
  return assert(answer.result, vim.inspect(answer))
end

local function verdict(text, anywhere)
  await("verdict " .. text, function() return vim.inspect(ask("codeLens", anywhere)):find(text, 1, true) end)
end

local function fix(text, title)
  local action = assert(ask("codeAction", text)[1], "no quick fix at " .. text)
  assert(action.title:find(title, 1, true), action.title)
  vim.lsp.util.apply_workspace_edit(action.edit, "utf-16")
end

local function labels(items) return table.concat(vim.tbl_map(function(item) return item.label end, items), " ") end

local function session()
  open("my game.txt")
  verdict("level 1 (Shove): winnable, par 2 moves", "LEVELS")
  assert(appears("no level can ever use this rule").lnum == find("[ Bell | Bell ]"))

  -- A fault appears where it is, however wide the characters before it are, and its quick fix clears it.
  retype("[ > Player | Crate ]", "(🔔) [ > Player | Crtae ]")
  local line, at = find("Crtae")
  local fault = appears("Crtae")
  assert(fault.lnum == line and fault.col == at, vim.inspect(fault))
  fix("Crtae", 'Change "Crtae" to "Crate"')
  clears("Crtae")

  -- A broken claim shows the way round, and mend's edit closes that.
  assert(appears("wins without it: rrddll").lnum == find("@teaches bell"))
  fix("@teaches bell", "Mend: change the")
  verdict('level 2 (Long Way): winnable, par 3 moves"', "LEVELS")
  clears("wins without it")

  assert(ask("definition", "@teaches bell", 10)[1].range.start.line == find("@mechanic bell"))
  assert(ask("definition", "P*O.", 1)[1].range.start.line == find("Crate *"))
  assert(labels(ask("completion", "@teaches bell", 10)) == "push bell")
  assert(labels(ask("completion", "Player on Target", 2)):find("Player Crate Bell"))

  -- A level is held to design rules that are not yet saved.
  local game = vim.api.nvim_get_current_buf()
  open("house.rules")
  vim.api.nvim_buf_set_lines(0, 0, -1, true, { "Level:", "    Pra", "        (>= 3)" })
  appears("no game has the fact")
  retype("Pra", "Par")
  clears("no game has the fact")
  vim.api.nvim_set_current_buf(game)
  appears("(Shove) breaks this rule")

  -- While a proof of many minutes goes on, faults still come and go.
  retype("P.#O", "P.#O\n\n" .. table.concat(vim.fn.readfile("hard.txt"), "\n"))
  verdict("level 4: proving", "LEVELS")
  retype("@par", "@pra")
  appears('did you mean "@par"')
  retype("@pra", "@par")
  clears('did you mean "@par"')
  verdict("level 4: proving", "LEVELS")

  open("story.wdl")
  verdict("winnable, par", "Room(yard)")
  assert(ask("definition", "Location = mill", 12)[1].range.start.line == find("Room(mill)"))
  assert(labels(ask("completion", "Location = mill", 12)):find("yard mill gold"))
  open("first.carrier.yaml")
  verdict("winnable, par", "map:")
  retype("launcher", "lancher")
  appears('did you mean "launcher"')
end

vim.o.hidden = true
local finished, failure = xpcall(session, debug.traceback)
io.stdout:write(finished and "all is well\n" or failure .. "\n")
vim.cmd(finished and "qall!" or "cquit!")

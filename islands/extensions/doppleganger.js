// Adds Check and Play to Tiled's Map menu, and lists the island's problems in the Issues view.
// It needs Tiled 1.8 or later. `doppleganger island edit` opens Tiled ready for it.

// All extensions share one global scope.
(function () {
    "use strict";

    // A JSON list of words, set by `doppleganger island edit`.
    const COMMAND_VARIABLE = "DOPPLEGANGER_COMMAND";
    const LONGEST_CHECK_MS = 60000;
    const NOT_FOUND = "Cannot find the command `doppleganger`. " +
        "Open the island with `doppleganger island edit`, or put that command on the PATH.";

    // Scripts cannot remove an issue or wait in the background. But Tiled reloads them, and drops their
    // issues, when their folder changes. So NUDGE is made and removed, and news waits in a file meanwhile.
    const NUDGE = FileInfo.joinPaths(FileInfo.path(__filename), "reload");
    const NEWS = FileInfo.joinPaths(FileInfo.path(tiled.extensionsPath), "doppleganger-");
    const PROBLEMS = NEWS + "problems.json", LOG = NEWS + "play.log", LAST_WORDS = NEWS + "failed.log";

    // A reload kills the script's own processes, so a shell starts the game, and nudges if that fails.
    const SH = `(
        "$@" 2>"$LOG"
        [ $? = 1 ] && mv "$LOG" "$LAST_WORDS" && : >"$NUDGE" && rm "$NUDGE"
    ) >/dev/null 2>&1 &`;
    const POWERSHELL = `
        $game = Start-Process $env:PROGRAM $env:WORDS -Wait -PassThru -RedirectStandardError $env:LOG
        if ($game.ExitCode -eq 1) {
            Move-Item -Force $env:LOG $env:LAST_WORDS
            New-Item $env:NUDGE | Remove-Item
        }`;

    const shells = [];
    let anyListed = false, lastWordsListed = false;

    // The game's commands

    function newProcess(variables) {
        const process = new Process();
        process.codec = "UTF-8";
        process.setEnv("PYTHONIOENCODING", "utf-8");
        Object.keys(variables || {}).forEach(name => process.setEnv(name, variables[name]));
        return process;
    }

    function findCommand() {
        const given = newProcess().getEnv(COMMAND_VARIABLE);
        return (given ? [JSON.parse(given)] : []).concat([["doppleganger"]]).find(command => {
            const probe = newProcess();
            const started = probe.start(command[0], ["--version"]);
            probe.kill();
            probe.waitForFinished();
            return started;
        });
    }

    function check(command, file) {
        const process = newProcess();
        process.start(command[0], command.slice(1).concat("island", "check", file, "--json"));
        const finished = process.waitForFinished(LONGEST_CHECK_MS);
        const output = process.readStdOut();
        const cause = finished ? lastLineOf(process.readStdErr()) : "it took too long";
        process.close();
        let problems;
        try {
            problems = JSON.parse(output).problems;
        } catch (error) {
            problems = [failure(`the check failed: ${cause}`)];
        }
        if (problems.length || anyListed)
            replaceIssues(problems);
        else
            tiled.alert(`${FileInfo.fileName(file)} has no problems.`, "DoppleGanger");
    }

    function play(command, file) {
        const words = command.concat("island", "play", file);
        const WORDS = words.slice(1).map(word => `"${word}"`).join(" ");
        const shell = newProcess({ PROGRAM: words[0], WORDS, LOG, LAST_WORDS, NUDGE });
        // Held, because collecting it would kill it.
        shells.push(shell);
        if (tiled.platform === "windows") {
            shell.start("powershell", ["-NoProfile", "-Command", POWERSHELL]);
        } else {
            shell.exec("/bin/sh", ["-c", SH, "sh"].concat(words));
            if (lastWordsListed)
                replaceIssues([]);
        }
    }

    function lastLineOf(text) {
        const unboxed = text.replace(/[\u2500-\u257f]/g, "");
        return unboxed.trim().split("\n").pop().trim() || "it said nothing";
    }

    function failure(message) {
        return { severity: "error", file: "", message: message };
    }

    // The Issues view

    function list(problems) {
        for (const problem of problems) {
            const parts = [FileInfo.fileName(problem.file), problem.where, problem.message];
            const text = parts.filter(Boolean).join(": ");
            if (problem.severity === "error")
                tiled.error(text, () => goTo(problem));
            else
                tiled.warn(text, () => goTo(problem));
            anyListed = true;
        }
    }

    function replaceIssues(problems) {
        const anyStale = anyListed;
        list(problems);
        if (!anyStale)
            return;
        try {
            write(NUDGE, "");
            File.remove(NUDGE);
            write(PROBLEMS, JSON.stringify(problems));
        } catch (error) {
            tiled.warn("Older problems cannot be removed, as the extension's folder is read-only", () => {});
        }
    }

    function listNews() {
        if (File.exists(PROBLEMS))
            list(JSON.parse(take(PROBLEMS)));
        lastWordsListed = File.exists(LAST_WORDS);
        if (lastWordsListed)
            list([failure(`the game stopped: ${lastLineOf(take(LAST_WORDS))}`)]);
    }

    function take(path) {
        const file = new TextFile(path, TextFile.ReadOnly);
        const text = file.readAll();
        file.close();
        File.remove(path);
        return text;
    }

    function write(path, text) {
        const file = new TextFile(path, TextFile.WriteOnly);
        file.write(text);
        file.commit();
    }

    // Going to a problem

    function goTo(problem) {
        const isMap = File.exists(problem.file) && tiled.mapFormatForFile(problem.file);
        const map = isMap ? tiled.open(problem.file) : null;
        if (!map)
            return;
        const layers = layersOf(map);
        const objects = [].concat(...layers.filter(layer => layer.isObjectLayer).map(objectsOf));
        const object = objects.find(each => each.id === problem.object);
        const layer = object ? object.layer : layers.find(each => each.name === problem.layer);
        if (layer)
            map.currentLayer = layer;
        if (object) {
            map.selectedObjects = [object];
            centreOn(map.pixelToScreen(object.x, object.y));
        } else if (problem.tile) {
            const [x, y] = problem.tile.map(Math.floor);
            map.selectedArea.set(Qt.rect(x, y, 1, 1));
            centreOn(map.tileToScreen(x + 0.5, y + 0.5));
        }
    }

    function layersOf(group) {
        const layers = Array.from({ length: group.layerCount }, (_, index) => group.layerAt(index));
        return [].concat(...layers.map(layer => layer.isGroupLayer ? layersOf(layer) : [layer]));
    }

    function objectsOf(layer) {
        return Array.from({ length: layer.objectCount }, (_, index) => layer.objectAt(index));
    }

    function centreOn(point) {
        tiled.mapEditor.currentMapView.centerOn(point.x, point.y);
    }

    // The menu

    /** Null if there is no map, or the designer chose not to save it. */
    function savedMap() {
        const map = tiled.activeAsset;
        if (!map || !map.isTileMap) {
            tiled.alert("Open a map first.", "DoppleGanger");
            return null;
        }
        tiled.trigger(map.fileName ? "SaveAll" : "Save");
        return map.fileName && !map.modified ? map : null;
    }

    function addAction(id, text, shortcut, act) {
        const action = tiled.registerAction(id, () => {
            const map = savedMap();
            const command = map && findCommand();
            if (command)
                act(command, map.fileName);
            else if (map)
                tiled.alert(NOT_FOUND, "DoppleGanger");
        });
        action.text = text;
        action.shortcut = shortcut;
        return { action: id };
    }

    tiled.extendMenu("Map", [
        { separator: true },
        addAction("CheckIsland", "Check Island", "F7", check),
        addAction("PlayIsland", "Play Island", "F6", play),
    ]);
    listNews();
})();

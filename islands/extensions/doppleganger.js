// Adds Check and Play to Tiled's Map menu, and lists the island's problems in the Issues view.
// It needs Tiled 1.8 or later. `doppleganger island edit` opens Tiled ready for it.

// All extensions share one global scope.
(function () {
    "use strict";

    // A JSON list of words, set by `doppleganger island edit`.
    const COMMAND_VARIABLE = "DOPPLEGANGER_COMMAND";
    const LONGEST_CHECK_MS = 60000;
    const OWN_FOLDER = FileInfo.path(__filename);
    const CARRIED_OVER = FileInfo.joinPaths(FileInfo.path(tiled.extensionsPath), "doppleganger-issues.json");

    let anyListed = false;

    // Running the game's commands

    function commands() {
        const given = new Process().getEnv(COMMAND_VARIABLE);
        return given ? [JSON.parse(given), ["doppleganger"]] : [["doppleganger"]];
    }

    /** The first command that starts, and the problems that it finds. With none, `command` is null. */
    function check(file) {
        const failure = message => [{ severity: "error", file: file, where: "", message: message }];
        for (const command of commands()) {
            const process = new Process();
            if (!process.start(command[0], command.slice(1).concat("island", "check", file, "--json")))
                continue;
            const finished = process.waitForFinished(LONGEST_CHECK_MS);
            const output = process.readStdOut();
            const lastWords = finished ? process.readStdErr().trim().split("\n").pop() : "it took too long";
            process.close();
            try {
                return { command: command, problems: JSON.parse(output).problems };
            } catch (error) {
                return { command: null, problems: failure(`the check failed: ${lastWords}`) };
            }
        }
        const advice = "open the island with `doppleganger island edit`, or put that command on the PATH";
        return { command: null, problems: failure(`cannot find the command \`doppleganger\`; ${advice}`) };
    }

    /** Tiled kills a script's own processes when it reloads the script, so a shell starts the game. */
    function startDetached(words) {
        const shell = new Process();
        if (tiled.platform === "windows") {
            shell.setEnv("PROGRAM", words[0]);
            shell.setEnv("WORDS", words.slice(1).map(word => `"${word}"`).join(" "));
            shell.exec("powershell", ["-NoProfile", "-Command", "Start-Process $env:PROGRAM $env:WORDS"]);
        } else {
            shell.exec("/bin/sh", ["-c", '"$@" >/dev/null 2>&1 &', "sh"].concat(words));
        }
        shell.close();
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

    /**
     * Scripts cannot remove an issue, but Tiled drops theirs when it reloads them, which it does when
     * their folder changes. The new problems wait in a file meanwhile.
     */
    function replaceIssues(problems) {
        const anyStale = anyListed;
        list(problems);
        if (!anyStale)
            return;
        try {
            const nudge = FileInfo.joinPaths(OWN_FOLDER, "reload");
            write(nudge, "");
            File.remove(nudge);
            write(CARRIED_OVER, JSON.stringify(problems));
        } catch (error) {
            tiled.warn("Older problems cannot be removed, as the extension's folder is read-only", () => {});
        }
    }

    function listCarriedOver() {
        if (!File.exists(CARRIED_OVER))
            return;
        const file = new TextFile(CARRIED_OVER, TextFile.ReadOnly);
        const text = file.readAll();
        file.close();
        File.remove(CARRIED_OVER);
        list(JSON.parse(text));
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
            if (map)
                act(map.fileName, check(map.fileName));
        });
        action.text = text;
        action.shortcut = shortcut;
        return { action: id };
    }

    function showResult(file, { problems }) {
        if (problems.length || anyListed)
            replaceIssues(problems);
        else
            tiled.alert(`${FileInfo.fileName(file)} has no problems.`, "DoppleGanger");
    }

    function play(file, { command, problems }) {
        if (command)
            startDetached(command.concat("island", "play", file));
        replaceIssues(problems);
    }

    tiled.extendMenu("Map", [
        { separator: true },
        addAction("CheckIsland", "Check Island", "F7", showResult),
        addAction("PlayIsland", "Play Island", "F6", play),
    ]);
    listCarriedOver();
})();

// Runs the extension inside Tiled as a designer would, and writes down what it lists.
// It misspells an enemy without saving, chooses the action, and clicks each issue.
(function () {
    const job = JSON.parse(new Process().getEnv("JOB"));
    const issues = [];
    const note = severity => (text, click) => issues.push({ severity: severity, text: text, click: click });
    const overheard = { error: note("error"), warn: note("warning"), alert: note("alert") };
    const watchedTiled = new Proxy({}, { get: (_, name) => overheard[name] || tiled[name] });
    const report = new TextFile(job.report, TextFile.WriteOnly);
    try {
        const source = new TextFile(job.extension, TextFile.ReadOnly).readAll();
        new Function("tiled", "__filename", source)(watchedTiled, job.extension);
        const map = tiled.open(job.map);
        map.layerAt(1).objectAt(1).setProperty("enemies", "2 crabs");
        tiled.trigger(job.action);
        for (const issue of issues) {
            map.selectedObjects = [];
            if (issue.severity !== "alert")
                issue.click();
            issue.selected = map.selectedObjects.map(object => object.name);
            const area = map.selectedArea.get().boundingRect;
            issue.tile = area.width ? [area.x, area.y] : null;
        }
        report.write(JSON.stringify(issues));
    } catch (error) {
        report.write(JSON.stringify([{ severity: "crash", text: `${error}\n${error.stack}` }]));
    }
    report.commit();
})();

<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ko">
<context>
    <name>ArcTool</name>
    <message>
        <source>Move to bend the arc, then click. Backspace goes back. Esc cancels.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Place the other end. Shift locks the angle. Ctrl inverts snapping. Esc cancels.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag from end to end, or click each. Then bend the arc.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>radius %1   %2°</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>straight</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Draw Arc</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>BallTool</name>
    <message>
        <source>Click to place a ball, or drag to give it a velocity too. Drag from a ball to aim it.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>BounceSheet</name>
    <message>
        <source>1. Project</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>incoming</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>− surface’s velocity</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>= along the wall</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>+ across it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>normal</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>2. Multiply</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>ball × wall</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>bounce b</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>friction f</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>f is the share of the speed along the wall that is kept.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>3. Add up</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>f × along</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>− b × across</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>+ kick %1 × normal</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>+ surface’s velocity</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>= outgoing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>= rebound</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its speed of %1 is over the level’s limit, so it is cut to the limit in the same direction.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That is too little for a hop. The part across is dropped, and the ball slides.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That is too little for a hop, and the ball cannot slide on, so it stops.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>outgoing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1%</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Result</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>in</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>out</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>speed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>angle to normal</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>energy kept</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Frame %1 to %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>○ start</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>● t = %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>□ 1 − t = %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The ball hits after the share t of the frame, and goes on for the remaining 1 − t.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>CircleTool</name>
    <message>
        <source>Set the radius. Ctrl inverts snapping. Esc cancels.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag from the centre to the rim, or click each.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>radius %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Draw Circle</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ConstructionFigure</name>
    <message>
        <source>%1°</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source> (relative)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>impact</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>normal</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>incoming</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>outgoing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>stops</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>wall</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>along</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>across</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>along, limited</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>f × along</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>−b × across</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>−b × across + kick</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>across, limited</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>frame start
t = %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>frame end
1 − t = %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An arrow is one frame’s travel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An arrow is one frame’s travel, drawn × %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>EditCommands</name>
    <message>
        <source>Delete</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nudge</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Examples</name>
    <message>
        <source>One Point, One Wall</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A Point in a Box</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Materials Side by Side</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pachinko</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Loop-the-Loop</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no example &quot;%1&quot;. The examples are: %2.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>LivePathLayer</name>
    <message>
        <source>Select a ball to see its path</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Too many impacts: the path ends after %1 s</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Materials</name>
    <message>
        <source>perfect</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>steel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>wood</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>rubber</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>mud</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>glue</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>bumper</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>NodeTool</name>
    <message>
        <source>Drag any node, or the rim of a circle. Click a wall to show its nodes.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>PropertyTable</name>
    <message>
        <source>A name of your own for this object.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choosing a material replaces the object&apos;s own values below.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The share of the speed into the wall that comes back: 0 is dead, 1 loses nothing, and more is a bumper. The ball&apos;s and the wall&apos;s are multiplied. Leave it empty to use the material&apos;s.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The share of the speed along the wall that is KEPT: 1 is slippery and 0 sticks. The ball&apos;s and the wall&apos;s are multiplied. Leave it empty to use the material&apos;s.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Material</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bounce</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Friction</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>share kept</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Kick</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>px/s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Added to the speed away from the wall at each impact. Leave it empty to use the material&apos;s.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Thickness</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>px</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Widens the wall by half of this on each side.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Closed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Joins the last point to the first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Centre</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The circle&apos;s centre. y runs down.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Radius</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A circle is a ring: a ball can hit it from inside too.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Position</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Where the ball starts. y runs down.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Velocity</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The velocity that the ball starts with.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>0 makes the ball a point.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mass</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Has no effect on a flight or on a bounce off a wall.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gravity</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>px/s²</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>y runs down, so a positive y pulls down. Use 0, 0 for a table seen from above.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Frame rate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>1/s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Frames only sample the motion: the rate never changes where a ball goes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Speed limit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A ball that leaves an impact faster than this is slowed to it.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>QObject</name>
    <message>
        <source>Before an edit: grey walls stand where they stood at this time</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Recovery</name>
    <message>
        <source>Carom ended before &quot;%1&quot; was saved.

Recover the work as it was at %2?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Recover</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Discard</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ask &amp;Next Time</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>RecoveryCopy</name>
    <message>
        <source>Cannot write to %1.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>RectangleTool</name>
    <message>
        <source>Place the opposite corner. Shift makes a square. Ctrl inverts snapping. Esc cancels.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag from corner to corner, or click each.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Draw Rectangle</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>SelectTool</name>
    <message>
        <source>Click to select, drag to move. Shift+click adds or removes. Alt+click reaches what is covered.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag to move this node. Alt+drag parts it from joined walls.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag to change the radius.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag to change the velocity.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>TypedNumber</name>
    <message>
        <source>Type a number.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a number.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is not above %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is outside %2 to %3.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>WallTool</name>
    <message>
        <source>Extend Wall</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Draw Wall</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click to extend this wall. Alt+click starts a new one here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click to start a wall. Ctrl inverts snapping.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click to close the wall.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click to add a point. Enter or right-click finishes. Backspace drops a point. Shift locks the angle.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>carom::AnalysisDocks</name>
    <message>
        <source>Plots</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>P&amp;lots</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Impacts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>I&amp;mpacts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>carom::AppearanceActions</name>
    <message>
        <source>Theme</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;System</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Light</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Dark</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Language</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>carom::BandDrag</name>
    <message>
        <source>Release to select what the band touches. Esc cancels.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>carom::BounceInspector</name>
    <message>
        <source>Bounce</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>carom::CanvasView</name>
    <message>
        <source>Canvas</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>carom::CommandSearch</name>
    <message>
        <source>Find Command</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Type a few letters, then press Enter</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Commands</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>carom::Document</name>
    <message>
        <source>Untitled</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>carom::EditActions</name>
    <message>
        <source>&amp;Undo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Undo %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Redo %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>carom::FileActions</name>
    <message>
        <source>&amp;New</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New &amp;Window</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Open...</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open &amp;Recent</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Re&amp;load</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save &amp;As...</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Close Window</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1[*] - Carom</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Clear List</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>carom::FileNotices</name>
    <message>
        <source>Reload</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shows the file as it is now. Undo brings your version back.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hides this notice.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Another program has changed &quot;%1&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; is no longer on disk.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Autosave is failing, so save often. %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>carom::FirstScreen</name>
    <message>
        <source>Drag out a table.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click the points of a slope.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Place a ball, then tap Space to play.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Draw walls, add a ball, watch it bounce</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Or start from an example:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ctrl+Shift+P finds any command.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>carom::HelpActions</name>
    <message>
        <source>&amp;Find Command...</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;About Carom</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>About Carom</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Carom %1

A level editor and exact simulator for 2D bounce games.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>carom::ImpactTableModel</name>
    <message>
        <source>Time (s)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Frame</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ball</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wall</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In (px/s)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Out (px/s)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Angle in</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Angle out</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bounce b</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Friction f</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Energy kept</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ball %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wall %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1°</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1%</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>carom::ImpactsPanel</name>
    <message>
        <source>Selection only</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save as CSV...</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lists only the impacts of the selected balls and walls.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1-impacts.csv</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save Impacts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>CSV files (*.csv)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Impacts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only the first %L1 impacts from %2 s to %3 s. Zoom the timeline in to see the rest.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Impacts from %2 s to %3 s: %L1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saving %1...</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The range holds more than %L1 impacts. Zoom the timeline in, or list only the selection.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Impacts Not Saved</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>carom::InspectorPanel</name>
    <message>
        <source>Click an impact on a ball’s path, or step to one, to see how the bounce is worked out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>ball %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Impact %1 of %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>As the level is now, the ball does not make this impact.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>on %1, at %2 s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>wall %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This impact has already happened. It is shown as it would be in the edited level, played from the start.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>carom::LivePathActions</name>
    <message>
        <source>&amp;Live Path</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source> s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How far ahead the live path looks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Live path length</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Live Path L&amp;ength…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Live Path</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Seconds to look ahead:</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>carom::MainWindow</name>
    <message>
        <source>&amp;File</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Tools</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>E&amp;xamples</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Main</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tools</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Playback</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Properties</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>carom::MaterialChooser</name>
    <message>
        <source>mixed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>(none)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bounce %1, friction %2 (share kept)</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>carom::NodeDrag</name>
    <message>
        <source>Move Node</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shift locks the angle. Ctrl inverts snapping. Esc cancels.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>carom::PlaybackActions</name>
    <message>
        <source>&amp;Rewind</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Step One Frame</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Step One Frame &amp;Back</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Next Impact</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pre&amp;vious Impact</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No impact in the next %1 minutes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No earlier impact</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Frame %1    %2 s    computing…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Frame %1    %2 s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Pause	Space</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Play	Space</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pause</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pause (Space)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play (Space)</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>carom::PlotView</name>
    <message>
        <source>%1 s</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>carom::PlotsPanel</name>
    <message>
        <source>Speed (px/s)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Height (px)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Energy (mass·px²/s²)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>total</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>kinetic</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>potential</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Select a ball to plot its speed, height and energy.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Too many impacts: the plots end at %1 s. Zoom the timeline in to see more.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This ball is not in play in the timeline&apos;s range.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Showing ball %1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no name</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>carom::PropertyEditor</name>
    <message>
        <source>mixed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>x</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>y</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>carom::PropertyPanel</name>
    <message>
        <source>New walls</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Material of new walls</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The material of the walls that you draw next.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Material</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wall</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 walls</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ball</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 balls</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>World</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>carom::RadiusDrag</name>
    <message>
        <source>Resize Circle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ctrl inverts snapping. Esc cancels.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>radius %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>carom::SceneFiles</name>
    <message>
        <source>Carom scenes (*.carom);;All files (*)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open Scene</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The scene could not be opened.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reload</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The work could not be recovered. Its copy is kept.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save Scene As</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save the changes to &quot;%1&quot;?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Another program has changed &quot;%1&quot;. Saving here would overwrite its changes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Overwrite</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save &amp;As...</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The scene was not saved.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The scene opened with warnings.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>carom::Scrubber</name>
    <message>
        <source>Timeline</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag to scrub, or click a mark. Shift+drag sets the loop. The wheel zooms; Shift+wheel scrolls.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>carom::SelectionDrag</name>
    <message>
        <source>Move</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shift locks the direction. Ctrl inverts snapping. Esc cancels.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>carom::TimelineActions</name>
    <message>
        <source>S&amp;lower</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Faster</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Real Spee&amp;d</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Go to Frame</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>L&amp;oop</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start Loop &amp;Here</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;End Loop Here</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Toggle Brea&amp;kpoint on Wall</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Select a wall to give it a breakpoint</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Clear All Breakpoints</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Zoom Timeline &amp;In</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Zoom Timeline O&amp;ut</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>carom::TimelinePanel</name>
    <message>
        <source>Type a frame and press Enter</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Frame</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>1/%1×</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1×</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Speed</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>carom::Toolbox</name>
    <message>
        <source>S&amp;nap</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Select</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>N&amp;odes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Wall</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Arc</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Rectangle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Circle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Ball</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>D&amp;uplicate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Select &amp;All</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>carom::VelocityDrag</name>
    <message>
        <source>Add Ball</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set Velocity</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag to set the velocity. Shift locks the angle. Ctrl inverts snapping. Esc cancels.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>carom::ViewActions</name>
    <message>
        <source>Zoom &amp;In</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Zoom &amp;Out</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Actual Size</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Fit Scene</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Grid</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Trails</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Velocity Arrows</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1%</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>carom::WindowLayout</name>
    <message>
        <source>Tool Bars</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reset Layout</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>main</name>
    <message>
        <source>Level editor and exact simulator for 2D bounce games.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open a copy of a built-in example, such as pachinko.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scenes to open, each in its own window.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no display. &quot;carom-cli run FILE&quot; simulates a scene without one.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
</TS>

#include <QTest>

#include "core/analysis/expectations.h"
#include "core/analysis/shot_sweep.h"
#include "tests/core/analysis/check_fixture.h"
#include "tests/support/registry.h"

namespace carom::test {

/// The check and the shots of levels with rules. Scenes are JSON with single quotes.
class GameCheckTest : public QObject {
    Q_OBJECT

    using Kind = Problem::Kind;
    using Reason = Problem::Reason;
    using End = ShotEnd::Kind;

    static Scene read(QString members) {
        members.replace("ROOM", "{'id':1,'points':[[0,0],[400,0],[400,400],[0,400]],'closed':true}")
            .replace("CUP", "{'id':1,'points':[[0,400],[0,0],[400,0],[400,400]]}")
            .replace("BALL", "'balls':[{'id':2,'position':[100,200],'radius':5}]")
            .replace("FLOOR", "'points':[[-9,390],[409,390],[409,420],[-9,420]]")
            .replace("SCORE", "'do':[{'action':'add','counter':'score','value':1}]");
        return parseScene(QString("{'format':'carom','version':2," + members + '}').replace('\'', '"').toStdString(),
                          "test")
            .scene;
    }

    /// Each problem as kind:reason:first, by the enumerations' numbers.
    static QString code(Kind kind, Id first, Reason reason = Reason::None) {
        return QString("%1:%2:%3 ").arg(static_cast<int>(kind)).arg(static_cast<int>(reason)).arg(first);
    }
    static QString faults(const QString& members) {
        QString text;
        for (const Problem& problem : checkLevel(read(members)).problems) {
            text += code(problem.kind, problem.first, problem.reason);
        }
        return text;
    }
    static QString dead(Reason reason, Id rule = 50) { return code(Kind::DeadRule, rule, reason); }
    /// In a room with wall 3, brick 4 and sensor 5, of which the first two are group 9.
    static QString faultsOfRules(const QString& rules, const QString& brick = {}) {
        return faults(
            "'counters':{'n':3},'groups':[{'id':9}],BALL,'walls':[{'id':1,'points':[[0,0],[400,0],[400,400],[0,400]],'"
            "closed':true,'deck':[0,1]},{'id':3,'group':9,'points':[[200,50],[250,50]]},"
            "{'id':4,'group':9,'hits':1,'points':[[200,100],[250,100]]" +
            brick +
            "}],'layers':[{'name':'off','off':true}],"
            "'zones':[{'id':5,'kind':'sensor','center':[300,300],'radius':20}],'rules':[" +
            rules + ']');
    }

    /// Ball 2 goes right at 100 from the origin, without walls, and is in sensor 5 from 1 s on.
    static ShotEnd endOf(const QString& rules, const QString& more = {}, double speed = 100) {
        const Scene scene = read(
            "'balls':[{'id':2,'position':[0,0]}],'zones':[{'id':5,'kind':'sensor','center':[110,0],'radius':10},"
            "{'id':6,'kind':'goal','center':[100,210],'radius':10},{'id':7,'kind':'drain','center':[310,0],'radius':10}"
            "],"
            "'rules':[" +
            rules + ']' + more);
        return runExpectations(scene, {{.ball = 2, .velocity = {speed, 0}, .zone = 6}}).at(0).end;
    }
    static bool is(const ShotEnd& end, End kind, Id zone, double time) {
        const bool isSo = end.kind == kind && end.zone == zone && std::abs(end.time - time) < 1e-4;
        if (!isSo) {
            qWarning() << static_cast<int>(end.kind) << end.zone << end.time;
        }
        return isSo;
    }

private Q_SLOTS:
    void eachDeadRuleHasItsReason() {
        const std::vector<std::tuple<QString, QString, Reason>> cases{
            {"'when':'start','enabled':false", "", Reason::Disabled},
            {"'when':'break','of':3", "", Reason::Unbreakable},
            {"'when':'break','of':9", ",'enabled':false", Reason::NeverEnabled},
            {"'when':'hit','of':4", ",'layer':'off'", Reason::LayerOff},
            {"'when':'break'", ",'deck':1", Reason::OtherDeck},
            {"'when':'cleared','of':9", "", Reason::Stays},
            {"'when':'enter','of':9", "", Reason::NoObject},
            {"'when':'launch'", "", Reason::NoObject},
            {"'when':'empty'", "", Reason::NeverEmpty},
            {"'when':'change','of':'n'", "", Reason::Unchanging},
            {"'when':'change','of':'score'", "", Reason::Unchanging},
            {"'when':'hit','if':[['n','<',3]]", "", Reason::Condition},
            {"'when':'hit','if':[['n','<','multiplier']]", "", Reason::Condition},
            {"'when':'hit','if':[['putts','>',3],['putts','<=',3]]", "", Reason::Contradiction}};
        for (const auto& [rule, brick, reason] : cases) {
            QCOMPARE(faultsOfRules("{'id':50," + rule + ",SCORE}", brick), dead(reason));
        }
    }

    void whatALiveRuleDoesCountsAndWhatADeadOneDoesNot() {
        const std::vector<std::tuple<QString, QString, QString, Reason>> cases{
            {"'when':'start','enabled':false", "", "'toggle','target':50", Reason::Disabled},
            {"'when':'break'", ",'enabled':false", "'enable','target':9", Reason::NeverEnabled},
            {"'when':'hit','of':4", ",'deck':1", "'deck','value':1", Reason::OtherDeck},
            {"'when':'cleared','of':9", "", "'disable','target':3", Reason::Stays},
            {"'when':'empty'", "", "'hold','lock':true", Reason::NeverEmpty},
            {"'when':'empty'", "", "'remove','target':'all'", Reason::NeverEmpty},
            {"'when':'change','of':'n'", "", "'set','counter':'n','value':2", Reason::Unchanging},
            {"'when':'hit','if':[['n','==',0]]", "", "'add','counter':'n','value':-1", Reason::Condition}};
        for (const auto& [rule, brick, action, reason] : cases) {
            const QString both =
                "{'id':50," + rule + ",SCORE},{'id':51,'when':'hit','of':3,'do':[{'action':" + action + "}]";
            QCOMPARE(faultsOfRules(both + '}', brick), "");
            QCOMPARE(faultsOfRules(both + ",'enabled':false}", brick), dead(reason) + dead(Reason::Disabled, 51));
        }
        QCOMPARE(
            faultsOfRules("{'id':50,'when':'hit','if':[['n','>',3]],'do':[{'action':'add','counter':'n','value':1}]}"),
            dead(Reason::Condition));
    }

    void aGameMustEndButAToyNeedNot() {
        const QString room = "'walls':[ROOM],BALL";
        const QString goal = ",'zones':[{'id':5,'kind':'goal','center':[300,300],'radius':20}]";
        const QString never = ",'rules':[{'id':50,'when':'start','enabled':false,'do':[{'action':'%1'}]}]";
        QCOMPARE(faults(room), "");
        QCOMPARE(faults(room + ",'game':{'par':3}"), code(Kind::Endless, 0));
        QCOMPARE(faults(room + ",'game':{'par':3}" + goal), "");
        QCOMPARE(faults(room + goal + never.arg("lose")), dead(Reason::Disabled));
        QCOMPARE(faults(room + goal + never.arg("win")), dead(Reason::Disabled) + code(Kind::Endless, 50));
        QCOMPARE(faults(room + goal + ",'rules':[{'id':50,'when':'leave','of':5,SCORE}]"), dead(Reason::TakesBalls));
    }

    void findsDeadActionsSlipperyConveyorsAndLoops() {
        const QString win = "{'id':50,'when':'hit','do':[{'action':'win'%1},{'action':'add','counter':'n','value':1}]}";
        QCOMPARE(faultsOfRules(win.arg("")), code(Kind::DeadAction, 50));
        QCOMPARE(faultsOfRules(win.arg(",'after':1")), "");
        QCOMPARE(faultsOfRules({}, ",'surfaceSpeed':50"), code(Kind::NoGrip, 4));
        QCOMPARE(faultsOfRules({}, ",'surfaceSpeed':50,'friction':0.9"), "");
        for (const QString cause : {"'start'", "'press','of':'action'", "'putt'"}) {
            QCOMPARE(faultsOfRules("{'id':50,'when':'change','of':'score',SCORE},{'when':" + cause + ",SCORE}"),
                     code(Kind::Runaway, 50));
        }
    }

    void decksAndSwitchedWallsKeepApart() {
        const QString post = "{'id':3,'points':[[200,100],[200,300]]%1}";
        const std::vector<std::pair<QString, QString>> cases{
            {"BALL,'walls':[ROOM," + post.arg("") + ",{'id':4,'points':[[200,100],[200,300]]%1}]",
             code(Kind::DoubledWall, 4)},
            {"BALL,'walls':[ROOM," + post.arg("") + ",{'id':4,'points':[[209,100],[209,300]]%1}]",
             code(Kind::NarrowSlot, 3)},
            {"BALL,'walls':[ROOM,{'id':4,'points':[[102,100],[102,300]]%1}]", code(Kind::BallInWall, 2)},
            {"'world':{'open':true},'walls':[" + post.arg("") + ",{'id':4,'points':[[200,301],[200,500]]%1}]",
             code(Kind::Gap, 3)}};
        for (const auto& [scene, fault] : cases) {
            QCOMPARE(faults(scene.arg(",'deck':[0,1]")), fault);
            QCOMPARE(faults(scene.arg(",'deck':1")), "");
            QCOMPARE(faults(scene.arg(",'enabled':false")), "");
        }
        const QString later = ",'rules':[{'when':'press','do':[{'action':'enable','target':4}]}]";
        for (const auto& [scene, fault] : std::span(cases).first(3)) {
            QCOMPARE(faults(scene.arg(",'enabled':false") + later), "");
        }
        const Scene upstairs =
            read("BALL,'walls':[ROOM," + post.arg(",'deck':2") + ",{'id':4,'points':[[200,100],[200,300]],'deck':2}]");
        const Problem doubled = checkLevel(upstairs).problems.at(0);
        QCOMPARE(doubled.deck, 2);
        QCOMPARE(withFix(upstairs, doubled).value().walls.size(), 2U);
        QCOMPARE(
            faults(
                "'world':{'open':true},'balls':[{'position':[0,0],'radius':5},{'position':[0,0],'radius':5,'deck':1}]"),
            "");
        QCOMPARE(faults("'walls':[ROOM],'balls':[{'id':2,'position':[50,50],'deck':1}]"), code(Kind::Leak, 2));
        QCOMPARE(faults("'walls':[ROOM],'balls':[{'id':2,'position':[50,50],'velocity':[90,0]}],'rules':[{'when':'hit',"
                        "'do':[{'action':'deck','value':1}]}]"),
                 code(Kind::Leak, 2, Reason::NotStopped));
    }

    void whatSealsARoom() {
        const QString cup = "'walls':[CUP],BALL,'zones':[{'id':5,FLOOR,%1}],'rules':[%2]";
        const QString back = "{'when':'enter','of':5,'do':[{'action':'place','at':[100,200]}]%1}";
        QCOMPARE(faults(cup.arg("'kind':'drain'", "")), "");
        QCOMPARE(faults(cup.arg("'kind':'drain','deck':1", "")), code(Kind::Leak, 2));
        QCOMPARE(faults(cup.arg("'kind':'drain','enabled':false", "")), code(Kind::Leak, 2));
        QCOMPARE(faults(cup.arg("'kind':'sensor'", "")), code(Kind::Leak, 2));
        QCOMPARE(faults(cup.arg("'kind':'sensor'", back.arg(""))), "");
        QCOMPARE(faults(cup.arg("'kind':'sensor'", back.arg(",'once':true"))), code(Kind::Leak, 2, Reason::NotStopped));
        QCOMPARE(faults(cup.arg("'kind':'drain','captureSpeed':10", "")), code(Kind::Leak, 2, Reason::TooFast));
        QCOMPARE(faults(cup.arg("'kind':'drain','motion':{'kind':'shuttle','offset':[300,0],'speed':100}", "")),
                 code(Kind::Leak, 2));
        QCOMPARE(faults(cup.arg("'kind':'drain'", "{'when':'press','do':[{'action':'disable','target':5}]}")),
                 code(Kind::Leak, 2, Reason::SwitchedOff));
        // Two drains that take turns.
        QCOMPARE(faults("'walls':[CUP],BALL,'zones':[{'id':5,FLOOR,'kind':'drain'},{'id':6,FLOOR,'kind':'drain','"
                        "enabled':false}],"
                        "'rules':[{'when':'every','seconds':1,'do':[{'action':'toggle','target':5},{'action':'toggle','"
                        "target':6}]}]"),
                 "");
    }

    void aBallIsCheckedWhereARulePutsIt() {
        const QString portal = "{'id':50,'when':'enter','of':5,'do':[{'action':'place','at':%1}]}";
        QCOMPARE(faultsOfRules(portal.arg("[50,50]")), "");
        QCOMPARE(faultsOfRules(portal.arg("[220,52]")), code(Kind::BallInWall, 2));
        QCOMPARE(faultsOfRules(portal.arg("[600,50]")), code(Kind::Leak, 2));
        QCOMPARE(faultsOfRules(portal.arg("[600,50]},{'action':'hold','lock':true")), "");
        // The ramp's mouth is open, but the ball comes in there and never turns round.
        const QString ramp =
            "'launchers':[{'id':2,'position':[50,200],'speed':300,'ball':{'radius':5}}],'walls':[ROOM,"
            "{'deck':1,'points':[[90,185],[300,185]]},{'deck':1,'points':[[90,215],[300,215]]}],'zones':["
            "{'id':5,'kind':'sensor','center':[110,200],'radius':8},{'id':6,'kind':'sensor','deck':1,'center':[290,%1],"
            "'radius':16},"
            "{'kind':'drain','center':[350,200],'radius':9}],"
            "'rules':[{'id':50,'when':'enter','of':5,'do':[{'action':'deck','value':1}]}%2]";
        const QString down = ",{'when':'enter','of':6,'do':[{'action':'deck','value':0}]}";
        QCOMPARE(faults(ramp.arg("200", down)), "");
        QCOMPARE(faults(ramp.arg("200", "")), code(Kind::Leak, 2).repeated(2));
        const Problem missed = checkLevel(read(ramp.arg("300", down))).problems.at(0);
        QVERIFY(missed.kind == Kind::Leak && missed.rule == 50 && missed.deck == 1 && missed.escape);
    }

    void aShotEndsAsItsRulesHaveIt() {
        const auto onEntry = [](const QString& actions) {
            return "{'id':50,'when':'enter','of':5,'do':[" + actions + "]}";
        };
        const QString down = "{'action':'throw','velocity':[0,100],'after':%1}";
        QVERIFY(is(endOf(onEntry("{'action':'hold'}," + down.arg(2))), End::Goal, 6, 5));
        QCOMPARE(endOf(onEntry("{'action':'hold'}," + down.arg(99))).kind, End::Moving);
        QCOMPARE(endOf(onEntry("{'action':'hold','lock':true}")).kind, End::Held);
        QVERIFY(is(endOf(onEntry("{'action':'place','at':[100,-900],'turn':90}")), End::Goal, 6, 12));
        QVERIFY(is(endOf(onEntry("{'action':'remove'}")), End::Removed, 0, 1));
        QVERIFY(is(endOf(onEntry("{'action':'remove'},{'action':'win','after':3}")), End::Goal, 5, 1));
        QVERIFY(is(endOf(onEntry("{'action':'lose'}")), End::Lost, 0, 1));
        QVERIFY(is(endOf("{'when':'every','seconds':2,'do':[{'action':'win'}]}"), End::Won, 0, 2));
        QVERIFY(is(endOf("{'when':'every','seconds':8,'do':[{'action':'throw','target':2,'velocity':[100,0]}]}", {}, 0),
                   End::Drain, 7, 11));
        // It is far outside by the time that it is fetched.
        QVERIFY(is(endOf("{'when':'every','seconds':8,'do':[{'action':'place','target':'all','at':6}]}", {}, -100),
                   End::Goal, 6, 8));
        const QString again = "{'when':'enter','of':7,'do':[{'action':'reset','target':2,'after':1}%1]}";
        QVERIFY(is(endOf(again.arg("")), End::Drain, 7, 3));
        QVERIFY(is(endOf(again.arg(",{'action':'place','target':2,'at':[100,0],'after':1},{'action':'throw','target':2,"
                                   "'velocity':[0,100],'after':1}")),
                   End::Goal, 6, 6));
        const ShotEnd loop = endOf("{'when':'enter',SCORE},{'id':50,'when':'change','of':'score',SCORE}");
        QVERIFY(is(loop, End::Runaway, 0, 1) && loop.rule == 50);
    }

    void anyLauncherShootsAndTheOthersObeyRules() {
        for (const QString kind : {"'trigger':'plunger'", "'aim':true", "'enabled':false", "'trigger':'rule'"}) {
            // Launcher 1 fires first, by the rule alone, and the game is won only with the right number of balls.
            const Scene scene = read(
                "'world':{'ballsCollide':false},'launchers':[{'id':1,'position':[0,50],'count':9},"
                "{'id':2,'position':[0,0],'angle':[-90,30],'speed':[50,200]," +
                kind +
                "},{'id':3,'position':[0,90],'count':4}],"
                "'zones':[{'id':5,'kind':'sensor','center':[110,0],'radius':10}],'rules':[{'when':'start','do':[{'"
                "action':'launch','target':1}]},"
                "{'when':'enter','of':5,'ball':2,'if':[['balls','==',2],['ballsLeft','==',4]],'do':[{'action':'win'}]}"
                "]");
            const Expectation entry{.launcher = 2, .speed = 100, .zone = 5};
            const Verdict verdict = runExpectations(scene, {entry}).at(0);
            QVERIFY(verdict.kind == Verdict::Kind::Met && is(verdict.end, End::Goal, 5, 1));
            const Scene played = sceneOfShot(scene, entry).value();
            QVERIFY(!findSceneFault(played));
            Simulation simulation(played);
            simulation.advanceTo(5);
            QCOMPARE(simulation.game().endTime, verdict.end.time);
        }
    }

    // The cup takes up 2 asin(50 / 200), and only putts that are slow enough drop.
    void sweepsPuttsIntoACup() {
        const Scene scene = read(
            "'balls':[{'id':1,'position':[0,500],'puttSpeed':0},{'id':2,'position':[0,0],'puttSpeed':200}],"
            "'zones':[{'id':5,'kind':'sensor','center':[200,0],'radius':50,'captureSpeed':110}],"
            "'rules':[{'when':'enter','of':5,'do':[{'action':'hold'},{'action':'win','after':0.5}]}]");
        QCOMPARE(shotSources(scene), std::vector<Id>{2});
        QVERIFY(!sweepPlanFor(scene, 1));
        SweepPlan plan = sweepPlanFor(scene, 2).value();
        QVERIFY(plan.speed == (Range{20, 200}));
        plan.angle = {-30, 30};
        plan.shots = 400;
        const SweepResult result = sweepShots(scene, plan, ThreadPool(2));
        QCOMPARE(result.outcomes.at(0).zone, 5);
        VERIFY_CLOSE(result.outcomes[0].share, std::asin(0.25) / radiansPerDegree / 30 / 2, 0.015);
        QCOMPARE(result.outcomes.back().kind, End::Held);
        QCOMPARE(result.bestShots.at(0).zone, 5);
        QCOMPARE(runExpectations(scene, {{.ball = 2, .velocity = {201, 0}, .zone = 5}}).at(0).kind,
                 Verdict::Kind::OutOfRange);
    }
};

CAROM_TEST(GameCheckTest);

}  // namespace carom::test

#include "game_check_test.moc"

<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ko">
<context>
    <name>ArcTool</name>
    <message>
        <source>Place the other end. Shift locks the angle. Ctrl inverts snapping. Esc cancels.</source>
        <translation>다른 쪽 끝을 놓으세요. Shift: 각도 고정. Ctrl: 스냅 반전. Esc: 취소.</translation>
    </message>
    <message>
        <source>Drag from end to end, or click each. Then bend the arc.</source>
        <translation>한쪽 끝에서 다른 끝까지 드래그하거나 각각 클릭한 뒤 호를 구부리세요.</translation>
    </message>
    <message>
        <source>radius %1   %2°</source>
        <translation>반지름 %1   %2°</translation>
    </message>
    <message>
        <source>straight</source>
        <translation>직선</translation>
    </message>
    <message>
        <source>Draw Arc</source>
        <translation>호 그리기</translation>
    </message>
    <message>
        <source>Move to bend the arc and click, or type its angle. Backspace goes back. Esc cancels.</source>
        <translation>마우스로 호를 구부린 뒤 클릭하거나 각도를 입력하세요. Backspace: 뒤로. Esc: 취소.</translation>
    </message>
</context>
<context>
    <name>ArrangeDialogs</name>
    <message>
        <source>Transform</source>
        <translation>변형</translation>
    </message>
    <message>
        <source>Move right</source>
        <translation>오른쪽으로 이동</translation>
    </message>
    <message>
        <source>Move down</source>
        <translation>아래로 이동</translation>
    </message>
    <message>
        <source>Rotate clockwise (°)</source>
        <translation>시계 방향 회전 (°)</translation>
    </message>
    <message>
        <source>Scale (%)</source>
        <translation>배율 (%)</translation>
    </message>
    <message>
        <source>Stretch width (%)</source>
        <translation>너비 늘이기 (%)</translation>
    </message>
    <message>
        <source>Stretch height (%)</source>
        <translation>높이 늘이기 (%)</translation>
    </message>
    <message>
        <source>Centre x</source>
        <translation>중심 x</translation>
    </message>
    <message>
        <source>Centre y</source>
        <translation>중심 y</translation>
    </message>
    <message>
        <source>Repeat in a Row</source>
        <translation>한 줄로 반복</translation>
    </message>
    <message>
        <source>Number in all</source>
        <translation>전체 개수</translation>
    </message>
    <message>
        <source>Step right</source>
        <translation>가로 간격</translation>
    </message>
    <message>
        <source>Step down</source>
        <translation>세로 간격</translation>
    </message>
    <message>
        <source>Repeat in a Grid</source>
        <translation>격자로 반복</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>열 수</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>행 수</translation>
    </message>
    <message>
        <source>Stagger every second row</source>
        <translation>한 행씩 걸러 엇갈리게</translation>
    </message>
    <message>
        <source>One fewer in staggered rows</source>
        <translation>엇갈린 행은 하나 적게</translation>
    </message>
    <message>
        <source>Repeat in a Ring</source>
        <translation>원형으로 반복</translation>
    </message>
    <message>
        <source>Sweep clockwise (°)</source>
        <translation>시계 방향 범위 (°)</translation>
    </message>
    <message>
        <source>Turn the copies</source>
        <translation>사본도 회전</translation>
    </message>
    <message>
        <source>Transform Each</source>
        <translation>각각 변형</translation>
    </message>
</context>
<context>
    <name>ArtTool</name>
    <message>
        <source>Place the opposite corner, or type the size. Shift makes a circle. Esc cancels.</source>
        <translation>반대쪽 모서리를 놓거나 크기를 입력하세요. Shift: 원. Esc: 취소.</translation>
    </message>
    <message>
        <source>Drag out a shape that nothing collides with, or with Shift a circle.</source>
        <translation>끌어서 아무것도 부딪히지 않는 도형을 그립니다. Shift: 원.</translation>
    </message>
    <message>
        <source>Draw Art</source>
        <translation>장식 그리기</translation>
    </message>
</context>
<context>
    <name>BackgroundDrag</name>
    <message>
        <source>Move Reference Image</source>
        <translation>참조 이미지 이동</translation>
    </message>
    <message>
        <source>Moving the reference image. Ctrl inverts snapping. Esc cancels.</source>
        <translation>참조 이미지를 옮기는 중입니다. Ctrl: 스냅 반전. Esc: 취소.</translation>
    </message>
</context>
<context>
    <name>BallReadout</name>
    <message>
        <source>Ball %1</source>
        <translation>공 %1</translation>
    </message>
    <message>
        <source>Launched ball %1</source>
        <translation>발사된 공 %1</translation>
    </message>
    <message>
        <source>Position (px)</source>
        <translation>위치 (px)</translation>
    </message>
    <message>
        <source>Velocity (px/s)</source>
        <translation>속도 (px/s)</translation>
    </message>
    <message>
        <source>Speed (px/s)</source>
        <translation>속력 (px/s)</translation>
    </message>
    <message>
        <source>Deck</source>
        <translation>층</translation>
    </message>
    <message>
        <source>Held by a rule</source>
        <translation>규칙이 붙잡음</translation>
    </message>
</context>
<context>
    <name>BallTool</name>
    <message>
        <source>Click to place a ball, or drag to give it a velocity too. Drag from a ball to aim it.</source>
        <translation>클릭해 공을 놓거나, 드래그해 속도까지 정하세요. 공에서 드래그하면 조준합니다.</translation>
    </message>
</context>
<context>
    <name>BandDrag</name>
    <message>
        <source>Release to select what the band touches. Esc cancels.</source>
        <translation>놓으면 영역에 닿은 것을 선택합니다. Esc: 취소.</translation>
    </message>
</context>
<context>
    <name>BendDrag</name>
    <message>
        <source>Bend Piece</source>
        <translation>구간 구부리기</translation>
    </message>
    <message>
        <source>Snaps to straight, a quarter circle and a half circle. Ctrl inverts snapping. Esc cancels.</source>
        <translation>직선, 사분원, 반원에 스냅합니다. Ctrl: 스냅 반전. Esc: 취소.</translation>
    </message>
</context>
<context>
    <name>BounceSheet</name>
    <message>
        <source>1. Project</source>
        <translation>1. 투영 (내적)</translation>
    </message>
    <message>
        <source>incoming</source>
        <translation>입사 벡터</translation>
    </message>
    <message>
        <source>− surface’s velocity</source>
        <translation>− 표면의 속도</translation>
    </message>
    <message>
        <source>= along the wall</source>
        <translation>= 벽 투영</translation>
    </message>
    <message>
        <source>+ across it</source>
        <translation>+ 노말 투영</translation>
    </message>
    <message>
        <source>normal</source>
        <translation>노말</translation>
    </message>
    <message>
        <source>2. Multiply</source>
        <translation>2. 곱하기</translation>
    </message>
    <message>
        <source>ball × wall</source>
        <translation>공 × 벽</translation>
    </message>
    <message>
        <source>bounce b</source>
        <translation>반동 b</translation>
    </message>
    <message>
        <source>friction f</source>
        <translation>마찰 f</translation>
    </message>
    <message>
        <source>f is the share of the speed along the wall that is kept.</source>
        <translation>f는 벽 방향 속력 중 유지되는 비율입니다.</translation>
    </message>
    <message>
        <source>3. Add up</source>
        <translation>3. 더하기</translation>
    </message>
    <message>
        <source>f × along</source>
        <translation>f × 벽 투영</translation>
    </message>
    <message>
        <source>− b × across</source>
        <translation>− b × 노말 투영</translation>
    </message>
    <message>
        <source>+ kick %1 × normal</source>
        <translation>+ 킥 %1 × 노말</translation>
    </message>
    <message>
        <source>+ surface’s velocity</source>
        <translation>+ 표면의 속도</translation>
    </message>
    <message>
        <source>= outgoing</source>
        <translation>= 반사 벡터</translation>
    </message>
    <message>
        <source>= rebound</source>
        <translation>= 반동 벡터</translation>
    </message>
    <message>
        <source>That is too little for a hop. The part across is dropped, and the ball slides.</source>
        <translation>튀어 오르기에는 너무 작습니다. 노말 투영은 버려지고 공은 미끄러집니다.</translation>
    </message>
    <message>
        <source>That is too little for a hop, and the ball cannot slide on, so it stops.</source>
        <translation>튀어 오르기에는 너무 작고 더 미끄러질 수도 없어 공이 멈춥니다.</translation>
    </message>
    <message>
        <source>outgoing</source>
        <translation>반사 벡터</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1%</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>결과</translation>
    </message>
    <message>
        <source>in</source>
        <translation>입사</translation>
    </message>
    <message>
        <source>out</source>
        <translation>반사</translation>
    </message>
    <message>
        <source>speed</source>
        <translation>속력</translation>
    </message>
    <message>
        <source>angle to normal</source>
        <translation>노말과의 각</translation>
    </message>
    <message>
        <source>energy kept</source>
        <translation>남은 에너지</translation>
    </message>
    <message>
        <source>Frame %1 to %2</source>
        <translation>프레임 %1~%2</translation>
    </message>
    <message>
        <source>○ start</source>
        <translation>○ 시작</translation>
    </message>
    <message>
        <source>The ball hits after the share t of the frame, and goes on for the remaining 1 − t.</source>
        <translation>공은 프레임의 t만큼 지난 뒤 부딪히고, 남은 1 − t 동안 계속 움직입니다.</translation>
    </message>
    <message>
        <source>− centre of mass</source>
        <translation>− 질량 중심</translation>
    </message>
    <message>
        <source>= along the contact</source>
        <translation>= 접선 투영</translation>
    </message>
    <message>
        <source>Each ball bounces as if on a wall that moves with the centre of mass of the two.</source>
        <translation>각 공은 두 공의 질량 중심과 함께 움직이는 벽에 부딪힌 것처럼 튑니다.</translation>
    </message>
    <message>
        <source>ball × ball</source>
        <translation>공 × 공</translation>
    </message>
    <message>
        <source>+ centre of mass</source>
        <translation>+ 질량 중심</translation>
    </message>
    <message>
        <source>Speed and energy are this ball’s own, so it can gain from what it hits. The angles are relative.</source>
        <translation>속력과 에너지는 이 공만의 값이므로 부딪힌 상대에게서 얻어 늘 수 있습니다. 각도는 상대 속도 기준입니다.</translation>
    </message>
    <message>
        <source>That is what this impact would give alone. Others come at the same instant, and all are solved together.</source>
        <translation>이 충돌만 일어났을 때의 결과입니다. 같은 순간에 다른 충돌도 일어나므로 모두 함께 계산합니다.</translation>
    </message>
    <message>
        <source>● impact, t = %1</source>
        <translation>● 교차점, t = %1</translation>
    </message>
    <message>
        <source>The ball leaves play before the frame ends.</source>
        <translation>프레임이 끝나기 전에 공이 게임에서 빠집니다.</translation>
    </message>
    <message>
        <source>□ end, 1 − t = %1</source>
        <translation>□ 끝, 1 − t = %1</translation>
    </message>
    <message>
        <source>straight on for %1</source>
        <translation>%1만큼 직진하면</translation>
    </message>
    <message>
        <source>□ end</source>
        <translation>□ 끝</translation>
    </message>
    <message>
        <source>The ball has more than one impact in this frame. The dotted line is its way.</source>
        <translation>이 프레임에서 공이 두 번 이상 충돌합니다. 점선이 공이 지나간 길입니다.</translation>
    </message>
    <message>
        <source>Gravity, resistance or a slide changes the velocity in the remaining 1 − t. The dotted line is the ball’s way.</source>
        <translation>남은 1 − t 동안 중력, 저항 또는 미끄러짐 때문에 속도가 바뀝니다. 점선이 공이 지나간 길입니다.</translation>
    </message>
    <message>
        <source>The ball’s least angle turns that away from the x axis.</source>
        <translation>공의 최소 각도 때문에 방향이 x축에서 멀어집니다.</translation>
    </message>
    <message>
        <source>Its speed of %1 is under the ball’s least, so it is raised to that in the same direction.</source>
        <translation>속력(%1)이 공의 최소 속력보다 낮으므로 같은 방향으로 최소 속력까지 올립니다.</translation>
    </message>
    <message>
        <source>Its speed of %1 is over the level’s or the ball’s limit, so it is cut to that in the same direction.</source>
        <translation>속력(%1)이 레벨이나 공의 한계를 넘으므로 같은 방향으로 한계까지 줄입니다.</translation>
    </message>
    <message>
        <source>A rule or a putt changes the ball’s course in this frame.</source>
        <translation>이 프레임에서는 규칙이나 퍼트가 공의 진로를 바꿉니다.</translation>
    </message>
</context>
<context>
    <name>BrushTool</name>
    <message>
        <source>Paint Material</source>
        <translation>재질 칠하기</translation>
    </message>
    <message>
        <source>Click or drag over walls to paint them. Shift paints single pieces. Ctrl+click picks a material.</source>
        <translation>벽을 클릭하거나 드래그해 칠하세요. Shift: 구간 하나만. Ctrl+클릭: 재질 추출.</translation>
    </message>
</context>
<context>
    <name>CircleTool</name>
    <message>
        <source>Drag from the centre to the rim, or click each.</source>
        <translation>중심에서 둘레까지 드래그하거나 각각 클릭하세요.</translation>
    </message>
    <message>
        <source>radius %1</source>
        <translation>반지름 %1</translation>
    </message>
    <message>
        <source>Draw Circle</source>
        <translation>원 그리기</translation>
    </message>
    <message>
        <source>Set the radius, or type it. Ctrl inverts snapping. Esc cancels.</source>
        <translation>반지름을 정하거나 입력하세요. Ctrl: 스냅 반전. Esc: 취소.</translation>
    </message>
</context>
<context>
    <name>CoefficientStep</name>
    <message>
        <source>Two numbers make a material. The bounce b scales the projection across the wall. The friction f is the share of the projection along the wall that is kept.</source>
        <translation>재질은 두 수로 정해집니다. 반동 b는 노말 투영에 곱하는 수이고, 마찰 f는 벽 투영 중 유지되는 비율입니다.</translation>
    </message>
    <message>
        <source>Glue: nothing is left of either projection, so the ball sticks.</source>
        <translation>접착제: 두 투영이 모두 사라져 공이 달라붙습니다.</translation>
    </message>
    <message>
        <source>With b = 0 nothing comes back, so the ball slides along the wall.</source>
        <translation>b = 0이면 튀어 오르지 않으므로 공이 벽을 따라 미끄러집니다.</translation>
    </message>
    <message>
        <source>A bumper: with b over 1 the wall throws the ball back harder than it came.</source>
        <translation>범퍼: b가 1보다 크면 벽이 공을 들어올 때보다 더 세게 밀어냅니다.</translation>
    </message>
    <message>
        <source>A perfect bounce: the ball leaves at the same speed and the same angle.</source>
        <translation>완전한 반동: 공이 같은 속력, 같은 각도로 나갑니다.</translation>
    </message>
    <message>
        <source>A lower b brings the ball nearer to the wall, and a lower f nearer to the normal.</source>
        <translation>b를 낮추면 공이 벽 쪽으로, f를 낮추면 노말 쪽으로 기울어 나갑니다.</translation>
    </message>
    <message>
        <source>along</source>
        <translation>벽 투영</translation>
    </message>
    <message>
        <source>across</source>
        <translation>노말 투영</translation>
    </message>
    <message>
        <source>normal</source>
        <translation>노말</translation>
    </message>
    <message>
        <source>bounce b</source>
        <translation>반동 b</translation>
    </message>
    <message>
        <source>friction f</source>
        <translation>마찰 f</translation>
    </message>
    <message>
        <source>Perfect</source>
        <translation>완전 반동</translation>
    </message>
    <message>
        <source>Glue</source>
        <translation>접착제</translation>
    </message>
    <message>
        <source>Bumper</source>
        <translation>범퍼</translation>
    </message>
    <message>
        <source>f × along</source>
        <translation>f × 벽 투영</translation>
    </message>
    <message>
        <source>−b × across</source>
        <translation>−b × 노말 투영</translation>
    </message>
</context>
<context>
    <name>ConstructionFigure</name>
    <message>
        <source> (relative)</source>
        <translation> (상대)</translation>
    </message>
    <message>
        <source>normal</source>
        <translation>노말</translation>
    </message>
    <message>
        <source>incoming</source>
        <translation>입사 벡터</translation>
    </message>
    <message>
        <source>outgoing</source>
        <translation>반사 벡터</translation>
    </message>
    <message>
        <source>stops</source>
        <translation>정지</translation>
    </message>
    <message>
        <source>wall</source>
        <translation>벽</translation>
    </message>
    <message>
        <source>along</source>
        <translation>벽 투영</translation>
    </message>
    <message>
        <source>across</source>
        <translation>노말 투영</translation>
    </message>
    <message>
        <source>along, limited</source>
        <translation>벽 투영, 제한됨</translation>
    </message>
    <message>
        <source>f × along</source>
        <translation>f × 벽 투영</translation>
    </message>
    <message>
        <source>−b × across</source>
        <translation>−b × 노말 투영</translation>
    </message>
    <message>
        <source>−b × across + kick</source>
        <translation>−b × 노말 투영 + 킥</translation>
    </message>
    <message>
        <source>across, limited</source>
        <translation>노말 투영, 제한됨</translation>
    </message>
    <message>
        <source>An arrow is one frame’s travel</source>
        <translation>화살표는 한 프레임의 이동량</translation>
    </message>
    <message>
        <source>An arrow is one frame’s travel, drawn × %1</source>
        <translation>화살표는 한 프레임의 이동량 (× %1)</translation>
    </message>
    <message>
        <source>other ball</source>
        <translation>상대 공</translation>
    </message>
    <message>
        <source>along, of all impacts</source>
        <translation>벽 투영, 모든 충돌의 결과</translation>
    </message>
    <message>
        <source>across, of all impacts</source>
        <translation>노말 투영, 모든 충돌의 결과</translation>
    </message>
    <message>
        <source>impact
t = %1</source>
        <translation>교차점
t = %1</translation>
    </message>
    <message>
        <source>%1 × as fast, drawn shorter</source>
        <translation>속력 %1배, 줄여서 그림</translation>
    </message>
    <message>
        <source> (magnified)</source>
        <translation> (확대)</translation>
    </message>
    <message>
        <source>frame start</source>
        <translation>프레임 시작</translation>
    </message>
    <message>
        <source>1 − t = %1 later</source>
        <translation>1 − t = %1 뒤</translation>
    </message>
    <message>
        <source>frame end</source>
        <translation>프레임 끝</translation>
    </message>
</context>
<context>
    <name>EditCommands</name>
    <message>
        <source>Delete</source>
        <translation>삭제</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>복제</translation>
    </message>
    <message>
        <source>Nudge</source>
        <translation>미세 이동</translation>
    </message>
    <message>
        <source>Not possible: the result would be flat, reach beyond ±1,000,000, or be more than a scene can hold.</source>
        <translation>할 수 없습니다. 결과가 납작해지거나, ±1,000,000을 벗어나거나, 장면의 한도를 넘습니다.</translation>
    </message>
</context>
<context>
    <name>EllipseTool</name>
    <message>
        <source>Place the opposite corner. Shift makes a circle. Ctrl inverts snapping. Esc cancels.</source>
        <translation>맞은편 모서리를 놓으세요. Shift: 원. Ctrl: 스냅 반전. Esc: 취소.</translation>
    </message>
    <message>
        <source>Drag across the box round the ellipse, or click two of its corners.</source>
        <translation>타원을 둘러싼 상자를 가로질러 드래그하거나 두 모서리를 클릭하세요.</translation>
    </message>
    <message>
        <source>Draw Ellipse</source>
        <translation>타원 그리기</translation>
    </message>
</context>
<context>
    <name>Examples</name>
    <message>
        <source>One Point, One Wall</source>
        <translation>점 하나, 벽 하나</translation>
    </message>
    <message>
        <source>A Point in a Box</source>
        <translation>상자 속의 점</translation>
    </message>
    <message>
        <source>Materials Side by Side</source>
        <translation>재질 비교</translation>
    </message>
    <message>
        <source>Pachinko</source>
        <translation>파친코</translation>
    </message>
    <message>
        <source>Loop-the-Loop</source>
        <translation>공중회전 트랙</translation>
    </message>
    <message>
        <source>There is no example &quot;%1&quot;. The examples are: %2.</source>
        <translation>&quot;%1&quot; 예제는 없습니다. 예제 목록: %2.</translation>
    </message>
    <message>
        <source>Pinball</source>
        <translation>핀볼</translation>
    </message>
    <message>
        <source>Breakout</source>
        <translation>벽돌 깨기</translation>
    </message>
    <message>
        <source>Minigolf</source>
        <translation>미니 골프</translation>
    </message>
    <message>
        <source>Pool</source>
        <translation>포켓볼</translation>
    </message>
    <message>
        <source>Galton Board</source>
        <translation>골턴 보드</translation>
    </message>
    <message>
        <source>Newton&apos;s Cradle</source>
        <translation>뉴턴의 요람</translation>
    </message>
</context>
<context>
    <name>ExportFiles</name>
    <message>
        <source>That is the scene&apos;s own file. Choose another name.</source>
        <translation>이 장면의 파일입니다. 다른 이름을 고르세요.</translation>
    </message>
    <message>
        <source>Nothing was exported.</source>
        <translation>아무것도 내보내지 않았습니다.</translation>
    </message>
</context>
<context>
    <name>EyedropperTool</name>
    <message>
        <source>no material</source>
        <translation>재질 없음</translation>
    </message>
    <message>
        <source>Click a wall or a ball to make its material the current one.</source>
        <translation>벽이나 공을 클릭하면 그 재질이 현재 재질이 됩니다.</translation>
    </message>
</context>
<context>
    <name>Files</name>
    <message>
        <source>it is a folder</source>
        <translation>폴더입니다</translation>
    </message>
    <message>
        <source>it is not an ordinary file</source>
        <translation>일반 파일이 아닙니다</translation>
    </message>
    <message>
        <source>the file is read-only</source>
        <translation>읽기 전용 파일입니다</translation>
    </message>
    <message>
        <source>Cannot save %1: %2</source>
        <translation>%1 파일을 저장할 수 없습니다: %2</translation>
    </message>
    <message>
        <source>the level&apos;s settings</source>
        <translation>레벨의 설정</translation>
    </message>
    <message>
        <source>they are damaged: %1</source>
        <translation>손상되었습니다: %1</translation>
    </message>
    <message>
        <source>its key &quot;group&quot; is kept as &quot;groupInVersion1&quot; and not used</source>
        <translation>&quot;group&quot; 키는 &quot;groupInVersion1&quot;로 보존만 하고 쓰지 않습니다</translation>
    </message>
    <message>
        <source>its Carom settings are damaged: %1</source>
        <translation>Carom 설정이 손상되었습니다: %1</translation>
    </message>
    <message>
        <source>the recorded game and the expected shots</source>
        <translation>기록된 게임과 기대하는 샷</translation>
    </message>
    <message>
        <source>groups nest too deep or are too many, so it is ungrouped</source>
        <translation>그룹이 너무 깊이 중첩되었거나 너무 많아 그룹을 해제합니다</translation>
    </message>
    <message>
        <source>is not an object</source>
        <translation>값은 객체가 아닙니다</translation>
    </message>
    <message>
        <source>a group</source>
        <translation>그룹</translation>
    </message>
    <message>
        <source>group &quot;%1&quot;</source>
        <translation>그룹 &quot;%1&quot;</translation>
    </message>
    <message>
        <source>%1: an import reads at most %2 MB</source>
        <translation>%1: 가져오기는 %2 MB까지만 읽습니다</translation>
    </message>
    <message>
        <source>%1: only .svg, .svgz, .tmx, .tmj and .json files can be imported</source>
        <translation>%1: .svg, .svgz, .tmx, .tmj, .json 파일만 가져올 수 있습니다</translation>
    </message>
    <message>
        <source>%1: it is not an ordinary file</source>
        <translation>%1: 일반 파일이 아닙니다</translation>
    </message>
    <message>
        <source>%1: a drawing or a map ends in .svg, .tmx or .tmj</source>
        <translation>%1: 그림이나 맵의 이름은 .svg, .tmx, .tmj로 끝납니다</translation>
    </message>
    <message>
        <source>further reasons are not listed</source>
        <translation>그 밖의 이유는 나열하지 않습니다</translation>
    </message>
    <message>
        <source>%1 and %2 more</source>
        <translation>%1 외 %2개</translation>
    </message>
    <message>
        <source>more than %1 MB</source>
        <translation>%1 MB를 넘습니다</translation>
    </message>
    <message>
        <source>its place or its scale is beyond the limits, so it is no longer a linked copy</source>
        <translation>위치나 배율이 한도를 벗어나 연결을 해제합니다</translation>
    </message>
    <message>
        <source>it no longer holds the same as the other copies of its prefab, so it is unlinked</source>
        <translation>같은 프리팹의 다른 사본과 내용이 달라져 연결을 해제합니다</translation>
    </message>
    <message>
        <source>it has too many pieces to match them with its new shape, so they lose their surfaces</source>
        <translation>구간이 너무 많아 새 모양과 맞출 수 없으므로 구간별 표면을 잃습니다</translation>
    </message>
    <message>
        <source>its copies, style rules and curves pass the limit on work for a drawing of this size</source>
        <translation>사본, 스타일 규칙, 곡선이 이 크기의 그림에 허용되는 작업량을 넘습니다</translation>
    </message>
    <message>
        <source>it has no size</source>
        <translation>크기가 없습니다</translation>
    </message>
    <message>
        <source>its %1 is not made of filled shapes, so the whole outline comes in</source>
        <translation>%1 속성이 채워진 도형으로 되어 있지 않아 윤곽 전체를 가져옵니다</translation>
    </message>
    <message>
        <source>style rule %1</source>
        <translation>스타일 규칙 %1</translation>
    </message>
    <message>
        <source>of the rules that start with @, only those for any screen are applied</source>
        <translation>@로 시작하는 규칙은 모든 화면에 해당하는 것만 적용합니다</translation>
    </message>
    <message>
        <source>its selector is not one that an import follows</source>
        <translation>가져오기가 지원하지 않는 선택자입니다</translation>
    </message>
    <message>
        <source>elements and their copies are nested more than %1 deep</source>
        <translation>요소와 그 사본의 중첩이 %1단계보다 깊습니다</translation>
    </message>
    <message>
        <source>its use elements copy more than %1 elements</source>
        <translation>use 요소가 복사하는 요소가 %1개를 넘습니다</translation>
    </message>
    <message>
        <source>it is not for every screen, and is not applied</source>
        <translation>모든 화면에 해당하지 않아 적용하지 않습니다</translation>
    </message>
    <message>
        <source>the style sheet on line %1</source>
        <translation>%1번째 줄의 스타일 시트</translation>
    </message>
    <message>
        <source>it is another file, which is not opened</source>
        <translation>다른 파일이어서 열지 않습니다</translation>
    </message>
    <message>
        <source>scripts are never run</source>
        <translation>스크립트는 실행하지 않습니다</translation>
    </message>
    <message>
        <source>animations are not played</source>
        <translation>애니메이션은 재생하지 않습니다</translation>
    </message>
    <message>
        <source>group</source>
        <translation>그룹</translation>
    </message>
    <message>
        <source>%1 (line %2)</source>
        <translation>%1 (%2번째 줄)</translation>
    </message>
    <message>
        <source>text has no outline; convert it to a path first</source>
        <translation>텍스트에는 윤곽이 없습니다. 먼저 경로로 변환하세요</translation>
    </message>
    <message>
        <source>a picture has no outline, and is not opened</source>
        <translation>이미지에는 윤곽이 없어 열지 않습니다</translation>
    </message>
    <message>
        <source>it is not SVG</source>
        <translation>SVG가 아닙니다</translation>
    </message>
    <message>
        <source>the layer is hidden</source>
        <translation>숨겨진 레이어입니다</translation>
    </message>
    <message>
        <source>it is hidden</source>
        <translation>숨겨져 있습니다</translation>
    </message>
    <message>
        <source>its filter is not applied</source>
        <translation>필터는 적용하지 않습니다</translation>
    </message>
    <message>
        <source>its transform squashes it flat</source>
        <translation>변환 때문에 납작해집니다</translation>
    </message>
    <message>
        <source>what it refers to is not in the drawing</source>
        <translation>참조하는 대상이 그림에 없습니다</translation>
    </message>
    <message>
        <source>it refers to another file, which is not opened</source>
        <translation>다른 파일을 참조하며, 그 파일은 열지 않습니다</translation>
    </message>
    <message>
        <source>it refers to itself, or to something that holds it</source>
        <translation>자기 자신이나 자신을 담은 요소를 참조합니다</translation>
    </message>
    <message>
        <source>it has neither fill nor stroke</source>
        <translation>채우기도 선도 없습니다</translation>
    </message>
    <message>
        <source>its markers, such as arrowheads, make no walls</source>
        <translation>화살촉 같은 마커는 벽이 되지 않습니다</translation>
    </message>
    <message>
        <source>it unpacks to %1</source>
        <translation>압축을 풀면 %1</translation>
    </message>
    <message>
        <source>its compressed data is damaged</source>
        <translation>압축 데이터가 손상되었습니다</translation>
    </message>
    <message>
        <source>this is not an SVG drawing: it starts with &lt;%1&gt;</source>
        <translation>SVG 그림이 아닙니다. &lt;%1&gt; 요소로 시작합니다</translation>
    </message>
    <message>
        <source>it reaches beyond the limit of 1,000,000 units</source>
        <translation>한도인 1,000,000 단위를 벗어납니다</translation>
    </message>
    <message>
        <source>it makes more than a level holds: %1</source>
        <translation>레벨에 담을 수 있는 양을 넘습니다: %1</translation>
    </message>
    <message>
        <source>it does not make a valid level: %1</source>
        <translation>올바른 레벨이 되지 않습니다: %1</translation>
    </message>
    <message>
        <source>it is too intricate to find the edges that its fill hides, so all its subpaths come in</source>
        <translation>너무 복잡해 채우기에 가려진 가장자리를 찾을 수 없으므로 하위 경로를 모두 가져옵니다</translation>
    </message>
    <message>
        <source>a clip path, a mask or a viewport hides all of it</source>
        <translation>클립 경로나 마스크, 뷰포트가 전부 가립니다</translation>
    </message>
    <message>
        <source>it makes more than %1 points</source>
        <translation>점이 %1개를 넘습니다</translation>
    </message>
    <message>
        <source>transform-box is followed for single shapes only</source>
        <translation>transform-box는 단일 도형에만 적용합니다</translation>
    </message>
    <message>
        <source>its %1 is not a length, and is ignored</source>
        <translation>%1 값이 길이가 아니어서 무시합니다</translation>
    </message>
    <message>
        <source>its outline has an error, and is drawn up to there</source>
        <translation>윤곽에 오류가 있어 그 앞까지만 그립니다</translation>
    </message>
    <message>
        <source>its transform is not understood, and is ignored</source>
        <translation>변환을 해석할 수 없어 무시합니다</translation>
    </message>
    <message>
        <source>its paint is not in this file, and no other file is opened</source>
        <translation>칠이 이 파일에 없으며, 다른 파일은 열지 않습니다</translation>
    </message>
    <message>
        <source>a pattern has no single colour, so it counts as grey</source>
        <translation>패턴은 한 가지 색이 아니어서 회색으로 칩니다</translation>
    </message>
    <message>
        <source>its colour is in a form that an import does not read, so it counts as grey</source>
        <translation>가져오기가 읽지 못하는 형식의 색이어서 회색으로 칩니다</translation>
    </message>
    <message>
        <source>a colour is not understood, so the inherited one is used</source>
        <translation>색을 해석할 수 없어 물려받은 색을 씁니다</translation>
    </message>
    <message>
        <source>%1 &quot;%2&quot; is too large</source>
        <translation>%1 &quot;%2&quot; 값이 너무 큽니다</translation>
    </message>
    <message>
        <source>%1 &quot;%2&quot; is not a number</source>
        <translation>%1 &quot;%2&quot; 값은 수가 아닙니다</translation>
    </message>
    <message>
        <source>map</source>
        <translation>맵</translation>
    </message>
    <message>
        <source>tileset</source>
        <translation>타일셋</translation>
    </message>
    <message>
        <source>template</source>
        <translation>템플릿</translation>
    </message>
    <message>
        <source>%1: it is a %3, not a Tiled %2</source>
        <translation>%1: Tiled %2이 아니라 %3입니다</translation>
    </message>
    <message>
        <source>%1: it is not a Tiled %2</source>
        <translation>%1: Tiled %2이 아닙니다</translation>
    </message>
    <message>
        <source>the list of groups</source>
        <translation>그룹 목록</translation>
    </message>
    <message>
        <source>it is damaged: %1</source>
        <translation>손상되었습니다: %1</translation>
    </message>
    <message>
        <source>another group has its id</source>
        <translation>다른 그룹이 같은 id를 씁니다</translation>
    </message>
    <message>
        <source>the group around it is not in the map&apos;s list, so it is in none</source>
        <translation>상위 그룹이 맵의 목록에 없어 어느 그룹에도 넣지 않습니다</translation>
    </message>
    <message>
        <source>it lies within itself or too deep, so it is taken out of the group around it</source>
        <translation>자기 자신 안에 있거나 너무 깊이 있어 상위 그룹에서 꺼냅니다</translation>
    </message>
    <message>
        <source>its caromGroup is not in the map&apos;s list of groups</source>
        <translation>caromGroup 값이 맵의 그룹 목록에 없습니다</translation>
    </message>
    <message>
        <source>it is a copy of only a part of a linked copy, so it stays outside that</source>
        <translation>연결된 사본의 일부만 복사한 것이어서 그 바깥에 둡니다</translation>
    </message>
    <message>
        <source>the map&apos;s property &quot;%1&quot;</source>
        <translation>맵의 속성 &quot;%1&quot;</translation>
    </message>
    <message>
        <source>a level has properties only on its objects</source>
        <translation>레벨에서는 개체만 속성을 가집니다</translation>
    </message>
    <message>
        <source>%1 reaches beyond the coordinates of a level, which end at %2</source>
        <translation>%1: 레벨의 좌표 한도(%2)를 벗어납니다</translation>
    </message>
    <message>
        <source>layer &quot;%1&quot;</source>
        <translation>레이어 &quot;%1&quot;</translation>
    </message>
    <message>
        <source>a tile of %1</source>
        <translation>%1의 타일</translation>
    </message>
    <message>
        <source>its tile is in no tileset</source>
        <translation>타일이 어느 타일셋에도 없습니다</translation>
    </message>
    <message>
        <source>it says that it does not collide</source>
        <translation>충돌하지 않는다고 지정되어 있습니다</translation>
    </message>
    <message>
        <source>by the name of its layer, it does not collide</source>
        <translation>레이어 이름으로 보아 충돌하지 않습니다</translation>
    </message>
    <message>
        <source>layers and tiles hand down %1</source>
        <translation>레이어와 타일이 물려주는 속성이 %1</translation>
    </message>
    <message>
        <source>its friction stays a custom property and has no effect, since elsewhere 0 means slippery and in Carom 1 does</source>
        <translation>friction은 사용자 속성으로만 남고 효과가 없습니다. 다른 곳에서는 0이, Carom에서는 1이 미끄러움을 뜻하기 때문입니다</translation>
    </message>
    <message>
        <source>the map makes more than a level holds: %1</source>
        <translation>맵이 레벨에 담을 수 있는 양을 넘습니다: %1</translation>
    </message>
    <message>
        <source>another wall is in its place already</source>
        <translation>그 자리에 이미 다른 벽이 있습니다</translation>
    </message>
    <message>
        <source>a reference to object %1</source>
        <translation>개체 %1에 대한 참조</translation>
    </message>
    <message>
        <source>that object did not come in, so the reference is 0</source>
        <translation>그 개체를 가져오지 않았으므로 참조는 0이 됩니다</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a tile&apos;s number</source>
        <translation>&quot;%1&quot; 값은 타일 번호가 아닙니다</translation>
    </message>
    <message>
        <source>the tile data is not base64</source>
        <translation>타일 데이터가 base64가 아닙니다</translation>
    </message>
    <message>
        <source>the compression &quot;%1&quot; is not zlib, gzip or zstd</source>
        <translation>&quot;%1&quot; 압축 방식은 zlib, gzip, zstd가 아닙니다</translation>
    </message>
    <message>
        <source>the tile data unpacks to more than its %1 cells</source>
        <translation>타일 데이터의 압축을 풀면 %1칸을 넘습니다</translation>
    </message>
    <message>
        <source>the tile data is damaged</source>
        <translation>타일 데이터가 손상되었습니다</translation>
    </message>
    <message>
        <source>the encoding &quot;%1&quot; is not csv or base64</source>
        <translation>&quot;%1&quot; 인코딩은 csv도 base64도 아닙니다</translation>
    </message>
    <message>
        <source>the points are not pairs of numbers</source>
        <translation>점이 수의 쌍으로 되어 있지 않습니다</translation>
    </message>
    <message>
        <source>the map is %1, and only orthogonal maps can be imported</source>
        <translation>%1 맵입니다. 직교(orthogonal) 맵만 가져올 수 있습니다</translation>
    </message>
    <message>
        <source>the map refers to more than %1 files</source>
        <translation>맵이 참조하는 파일이 %1개를 넘습니다</translation>
    </message>
    <message>
        <source>it is an address, and an import opens none</source>
        <translation>웹 주소이며, 가져오기는 주소를 열지 않습니다</translation>
    </message>
    <message>
        <source>%1; its tiles count as rectangles without collision shapes</source>
        <translation>%1. 그 타일은 충돌 모양이 없는 사각형으로 칩니다</translation>
    </message>
    <message>
        <source>%1; objects lack what it would give them</source>
        <translation>%1. 개체는 여기서 받을 내용을 받지 못합니다</translation>
    </message>
    <message>
        <source>templates and tilesets refer to each other in a circle</source>
        <translation>템플릿과 타일셋이 서로를 순환 참조합니다</translation>
    </message>
    <message>
        <source>a tile&apos;s collision %1</source>
        <translation>타일의 충돌 %1</translation>
    </message>
    <message>
        <source>the template has no object</source>
        <translation>템플릿에 개체가 없습니다</translation>
    </message>
    <message>
        <source>templates and groups hand down %1</source>
        <translation>템플릿과 그룹이 물려주는 속성이 %1</translation>
    </message>
    <message>
        <source>an image has no outline</source>
        <translation>이미지에는 윤곽이 없습니다</translation>
    </message>
    <message>
        <source>a map with a tile layer needs a tilewidth and a tileheight above 0</source>
        <translation>타일 레이어가 있는 맵은 tilewidth와 tileheight가 0보다 커야 합니다</translation>
    </message>
    <message>
        <source>its type is not one of Tiled&apos;s</source>
        <translation>Tiled에 없는 종류입니다</translation>
    </message>
    <message>
        <source>with these %1 by %2 cells, the tile layers unpack to %3</source>
        <translation>이 %1×%2칸까지 더해 타일 레이어의 압축을 풀면 %3</translation>
    </message>
    <message>
        <source>there are %1 tiles for %2 by %3 cells</source>
        <translation>%2×%3칸에 타일이 %1개 있습니다</translation>
    </message>
    <message>
        <source>there are more than %1 layers</source>
        <translation>레이어가 %1개를 넘습니다</translation>
    </message>
    <message>
        <source>object</source>
        <translation>개체</translation>
    </message>
    <message>
        <source>text has no outline</source>
        <translation>텍스트에는 윤곽이 없습니다</translation>
    </message>
    <message>
        <source>its shape is in a template that could not be read</source>
        <translation>모양이 읽을 수 없는 템플릿에 들어 있습니다</translation>
    </message>
    <message>
        <source>a point has no outline</source>
        <translation>점에는 윤곽이 없습니다</translation>
    </message>
    <message>
        <source>its tiles fill the whole map, so they are taken as a background and are not solid</source>
        <translation>타일이 맵 전체를 채우므로 배경으로 보고 벽으로 만들지 않습니다</translation>
    </message>
    <message>
        <source>it scrolls at its own speed, so its tiles are taken as scenery and are not solid</source>
        <translation>다른 속도로 스크롤되므로 타일을 장식으로 보고 벽으로 만들지 않습니다</translation>
    </message>
    <message>
        <source>by its name, its tiles are taken as scenery and are not solid</source>
        <translation>이름으로 보아 타일을 장식으로 보고 벽으로 만들지 않습니다</translation>
    </message>
    <message>
        <source>it says that it does not collide, so its tiles are not solid</source>
        <translation>충돌하지 않는다고 지정되어 있어 타일을 벽으로 만들지 않습니다</translation>
    </message>
    <message>
        <source>tiles without collision shapes are not solid, since other tiles have such shapes</source>
        <translation>충돌 모양이 있는 타일이 따로 있어, 충돌 모양이 없는 타일은 벽으로 만들지 않습니다</translation>
    </message>
    <message>
        <source>tiles that do not say that they collide are not solid, since other tiles say so</source>
        <translation>충돌한다고 지정된 타일이 따로 있어, 그렇지 않은 타일은 벽으로 만들지 않습니다</translation>
    </message>
    <message>
        <source>its tiles are not solid, since another layer holds the collisions</source>
        <translation>충돌을 맡은 레이어가 따로 있어 타일을 벽으로 만들지 않습니다</translation>
    </message>
    <message>
        <source>%1: line %2: %3; save the file as UTF-8</source>
        <translation>%1: %2번째 줄: %3. 파일을 UTF-8로 저장하세요</translation>
    </message>
    <message>
        <source>the text is not in the encoding %1</source>
        <translation>텍스트가 %1 인코딩이 아닙니다</translation>
    </message>
    <message>
        <source>syntax error</source>
        <translation>문법 오류입니다</translation>
    </message>
    <message>
        <source>not well-formed (invalid token)</source>
        <translation>올바른 XML이 아닙니다(잘못된 토큰)</translation>
    </message>
    <message>
        <source>unclosed token</source>
        <translation>닫히지 않은 토큰이 있습니다</translation>
    </message>
    <message>
        <source>mismatched tag</source>
        <translation>태그의 짝이 맞지 않습니다</translation>
    </message>
    <message>
        <source>duplicate attribute</source>
        <translation>속성이 중복됩니다</translation>
    </message>
    <message>
        <source>undefined entity</source>
        <translation>정의되지 않은 엔티티입니다</translation>
    </message>
    <message>
        <source>its entities make more than %1 MB of text</source>
        <translation>엔티티가 만드는 텍스트가 %1 MB를 넘습니다</translation>
    </message>
    <message>
        <source>the file ends too early</source>
        <translation>파일이 너무 일찍 끝납니다</translation>
    </message>
    <message>
        <source>there is more than %1 MB of text</source>
        <translation>텍스트가 %1 MB를 넘습니다</translation>
    </message>
    <message>
        <source>there are more than %1 elements</source>
        <translation>요소가 %1개를 넘습니다</translation>
    </message>
    <message>
        <source>a name has more than %1 letters</source>
        <translation>%1자가 넘는 이름이 있습니다</translation>
    </message>
    <message>
        <source>elements are nested more than %1 deep</source>
        <translation>요소의 중첩이 %1단계보다 깊습니다</translation>
    </message>
    <message>
        <source>an element has more than %1 attributes</source>
        <translation>속성이 %1개가 넘는 요소가 있습니다</translation>
    </message>
    <message>
        <source>a parameter entity refers to another</source>
        <translation>매개변수 엔티티가 다른 매개변수 엔티티를 참조합니다</translation>
    </message>
    <message>
        <source>an entity refers to another entity</source>
        <translation>엔티티가 다른 엔티티를 참조합니다</translation>
    </message>
    <message>
        <source>the file is empty</source>
        <translation>파일이 비어 있습니다</translation>
    </message>
    <message>
        <source>the encoding %1 is not known</source>
        <translation>%1 인코딩을 알 수 없습니다</translation>
    </message>
    <message>
        <source>line %1, column %2</source>
        <translation>%1번째 줄, %2번째 칸</translation>
    </message>
    <message>
        <source>string literal</source>
        <translation>문자열</translation>
    </message>
    <message>
        <source>number literal</source>
        <translation>수</translation>
    </message>
    <message>
        <source>true literal</source>
        <translation>값 true</translation>
    </message>
    <message>
        <source>false literal</source>
        <translation>값 false</translation>
    </message>
    <message>
        <source>null literal</source>
        <translation>값 null</translation>
    </message>
    <message>
        <source>end of input</source>
        <translation>파일의 끝</translation>
    </message>
    <message>
        <source>&apos;[&apos;, &apos;{&apos;, or a literal</source>
        <translation>&apos;[&apos;, &apos;{&apos; 또는 값</translation>
    </message>
    <message>
        <source>unexpected %1; expected %2</source>
        <translation>와야 할 것은 %2, 실제로 나온 것은 %1입니다</translation>
    </message>
    <message>
        <source>invalid string: missing closing quote</source>
        <translation>문자열을 닫는 따옴표가 없습니다</translation>
    </message>
    <message>
        <source>invalid string: control character U+000A (LF) must be escaped to \u000A or \n</source>
        <translation>문자열 안에서 줄이 바뀝니다. 따옴표를 닫거나 줄바꿈을 \n으로 쓰세요</translation>
    </message>
    <message>
        <source>invalid string: control character U+000D (CR) must be escaped to \u000D or \r</source>
        <translation>문자열 안에서 줄이 바뀝니다. 따옴표를 닫거나 줄바꿈을 \r로 쓰세요</translation>
    </message>
    <message>
        <source>invalid string: control character U+0009 (HT) must be escaped to \u0009 or \t</source>
        <translation>문자열 안의 탭은 \t로 써야 합니다</translation>
    </message>
    <message>
        <source>invalid string: forbidden character after backslash</source>
        <translation>문자열의 역슬래시 뒤에 올 수 없는 문자가 있습니다</translation>
    </message>
    <message>
        <source>invalid number; expected digit after &apos;-&apos;</source>
        <translation>&apos;-&apos; 뒤에 숫자가 와야 합니다</translation>
    </message>
    <message>
        <source>invalid number; expected digit after &apos;.&apos;</source>
        <translation>&apos;.&apos; 뒤에 숫자가 와야 합니다</translation>
    </message>
    <message>
        <source>invalid number; expected &apos;+&apos;, &apos;-&apos;, or digit after exponent</source>
        <translation>지수 뒤에 &apos;+&apos;, &apos;-&apos; 또는 숫자가 와야 합니다</translation>
    </message>
    <message>
        <source>invalid comment; missing closing &apos;*/&apos;</source>
        <translation>주석을 닫는 &apos;*/&apos;가 없습니다</translation>
    </message>
    <message>
        <source>invalid comment; expecting &apos;/&apos; or &apos;*&apos; after &apos;/&apos;</source>
        <translation>주석은 &apos;//&apos;나 &apos;/*&apos;로 시작해야 합니다</translation>
    </message>
    <message>
        <source>numbers must be finite</source>
        <translation>수는 유한해야 합니다</translation>
    </message>
    <message>
        <source>unexpected text; keys and words need straight double quotes, and numbers look like -1.5</source>
        <translation>예상하지 못한 텍스트입니다. 키와 낱말은 곧은 큰따옴표로 묶고, 수는 -1.5처럼 쓰세요</translation>
    </message>
    <message>
        <source>the reading was stopped</source>
        <translation>읽기가 중단되었습니다</translation>
    </message>
    <message>
        <source>the nesting of lists and objects is deeper than the limit of %1</source>
        <translation>목록과 객체의 중첩이 한도인 %1단계보다 깊습니다</translation>
    </message>
    <message>
        <source>is not a list in [ ]</source>
        <translation>값은 [ ]로 묶은 목록이 아닙니다</translation>
    </message>
    <message>
        <source>is not an object in { }</source>
        <translation>값은 { }로 묶은 객체가 아닙니다</translation>
    </message>
    <message>
        <source>is not a number; write it without commas, as in 1234.5</source>
        <translation>값은 수가 아닙니다. 1234.5처럼 쉼표 없이 쓰세요</translation>
    </message>
    <message>
        <source>is not a finite number</source>
        <translation>값은 유한한 수가 아닙니다</translation>
    </message>
    <message>
        <source>is not [x, y]</source>
        <translation>값은 [x, y] 꼴이 아닙니다</translation>
    </message>
    <message>
        <source>is not a number or [low, high]</source>
        <translation>값은 수도 [최소, 최대] 꼴도 아닙니다</translation>
    </message>
    <message>
        <source>is not true or false</source>
        <translation>값은 true도 false도 아닙니다</translation>
    </message>
    <message>
        <source>is not a text in quotes</source>
        <translation>값은 따옴표로 묶은 텍스트가 아닙니다</translation>
    </message>
    <message>
        <source>is not one of %1</source>
        <translation>값은 %1 중 하나가 아닙니다</translation>
    </message>
    <message>
        <source>is not [x, y] or [x, y, bulge]</source>
        <translation>값은 [x, y]나 [x, y, bulge] 꼴이 아닙니다</translation>
    </message>
    <message>
        <source>%1: unknown key, kept but not used; the nearest known key is &quot;%2&quot;</source>
        <translation>%1: 알 수 없는 키여서 보존만 하고 쓰지 않습니다. 가장 비슷한 키는 &quot;%2&quot;입니다</translation>
    </message>
    <message>
        <source>%1 (and %2 more like it)</source>
        <translation>%1 (같은 경우 %2개 더 있음)</translation>
    </message>
    <message>
        <source>%1 more unknown keys, kept but not used</source>
        <translation>알 수 없는 키 %1개가 더 있으며, 보존만 하고 쓰지 않습니다</translation>
    </message>
    <message>
        <source>give &quot;control&quot; for a key, or &quot;ball&quot; or &quot;launcher&quot; for a putt</source>
        <translation>키 입력에는 &quot;control&quot;을, 퍼팅에는 &quot;ball&quot;이나 &quot;launcher&quot;를 쓰세요</translation>
    </message>
    <message>
        <source>the key &quot;%1&quot; is missing</source>
        <translation>&quot;%1&quot; 키가 없습니다</translation>
    </message>
    <message>
        <source>%1: version %2 has no such key, so it is kept as &quot;%3&quot; and not used</source>
        <translation>%1: 버전 %2에는 없는 키여서 &quot;%3&quot; 키로 보존만 하고 쓰지 않습니다</translation>
    </message>
    <message>
        <source>the key is given twice, with different values</source>
        <translation>같은 키가 서로 다른 값으로 두 번 나옵니다</translation>
    </message>
    <message>
        <source>no id is left to assign below the limit of %1</source>
        <translation>한도인 %1 아래에 부여할 id가 남지 않았습니다</translation>
    </message>
    <message>
        <source>the key is not a piece&apos;s index, counted from 0</source>
        <translation>키가 0부터 세는 구간 번호가 아닙니다</translation>
    </message>
    <message>
        <source>the piece is given twice</source>
        <translation>같은 구간이 두 번 나옵니다</translation>
    </message>
    <message>
        <source>this is not a Carom scene: it has no &quot;format&quot;: &quot;carom&quot;</source>
        <translation>Carom 장면이 아닙니다. &quot;format&quot;: &quot;carom&quot;이 없습니다</translation>
    </message>
    <message>
        <source>is not &quot;carom&quot;, so this is not a Carom scene</source>
        <translation>값이 &quot;carom&quot;이 아니므로 Carom 장면이 아닙니다</translation>
    </message>
    <message>
        <source>is newer than version %1, the latest that this Carom reads; update Carom to open the file</source>
        <translation>버전은 이 Carom이 읽을 수 있는 버전 %1보다 새롭습니다. 파일을 열려면 Carom을 업데이트하세요</translation>
    </message>
    <message>
        <source>%1: the game was recorded on revision %2 of the engine and this is revision %3, so it may replay differently</source>
        <translation>%1: 게임은 엔진 리비전 %2에서 기록되었고 지금은 리비전 %3이므로 다르게 재생될 수 있습니다</translation>
    </message>
    <message>
        <source>the file is larger than the limit of %1 MB</source>
        <translation>파일이 한도인 %1 MB보다 큽니다</translation>
    </message>
    <message>
        <source>No such file or directory</source>
        <translation>그런 파일이나 폴더가 없습니다</translation>
    </message>
    <message>
        <source>Permission denied</source>
        <translation>권한이 없습니다</translation>
    </message>
    <message>
        <source>No space left on device</source>
        <translation>장치에 남은 공간이 없습니다</translation>
    </message>
    <message>
        <source>Cannot read %1: %2</source>
        <translation>%1 파일을 읽을 수 없습니다: %2</translation>
    </message>
    <message>
        <source>is below %1, which only a spin allows</source>
        <translation>값이 %1보다 작습니다. 이는 회전(spin)에서만 허용됩니다</translation>
    </message>
    <message>
        <source>give either &quot;points&quot;, or &quot;center&quot; and &quot;radius&quot;, but not both</source>
        <translation>&quot;points&quot;를 쓰거나 &quot;center&quot;와 &quot;radius&quot;를 쓰되, 둘 다 쓰지는 마세요</translation>
    </message>
    <message>
        <source>the shape is missing; give &quot;points&quot;, or both &quot;center&quot; and &quot;radius&quot;</source>
        <translation>모양이 없습니다. &quot;points&quot;를 쓰거나 &quot;center&quot;와 &quot;radius&quot;를 함께 쓰세요</translation>
    </message>
    <message>
        <source>&quot;xAxis&quot; and &quot;yAxis&quot; lie on one line, which would squash the copy flat</source>
        <translation>&quot;xAxis&quot;와 &quot;yAxis&quot;가 한 직선 위에 있어 사본이 납작해집니다</translation>
    </message>
    <message>
        <source>a putt names either &quot;ball&quot; or &quot;launcher&quot;, not both</source>
        <translation>퍼팅에는 &quot;ball&quot;과 &quot;launcher&quot; 중 하나만 씁니다</translation>
    </message>
    <message>
        <source>is outside %1 to %2</source>
        <translation>값이 %1부터 %2까지의 범위를 벗어납니다</translation>
    </message>
    <message>
        <source>is not [low, high]: the lower number comes first</source>
        <translation>값은 [최소, 최대] 꼴이 아닙니다. 작은 수를 먼저 쓰세요</translation>
    </message>
    <message>
        <source>is not an id in &quot;groups&quot;</source>
        <translation>값은 &quot;groups&quot;에 있는 id가 아닙니다</translation>
    </message>
    <message>
        <source>a text is not UTF-8</source>
        <translation>UTF-8이 아닌 텍스트가 있습니다</translation>
    </message>
    <message>
        <source>is not a colour such as &quot;#d94f4f&quot;</source>
        <translation>값은 &quot;#d94f4f&quot;와 같은 색이 아닙니다</translation>
    </message>
    <message>
        <source>is not in &quot;materials&quot;, where the file defines none</source>
        <translation>재질이 &quot;materials&quot;에 없습니다. 이 파일에는 정의된 재질이 없습니다</translation>
    </message>
    <message>
        <source>is not in &quot;materials&quot;; the nearest name there is %1</source>
        <translation>재질이 &quot;materials&quot;에 없습니다. 가장 비슷한 이름은 %1입니다</translation>
    </message>
    <message>
        <source>it is nested deeper than the limit of %1</source>
        <translation>중첩이 한도인 %1단계보다 깊습니다</translation>
    </message>
    <message>
        <source>two materials have this name</source>
        <translation>이 이름을 가진 재질이 둘입니다</translation>
    </message>
    <message>
        <source>is also %1; ids must be unique, so change it or leave it out</source>
        <translation>값이 %1에도 쓰였습니다. id는 겹칠 수 없으니 바꾸거나 빼세요</translation>
    </message>
    <message>
        <source>it lies within itself, or deeper than the limit of %1</source>
        <translation>자기 자신 안에 들어 있거나 한도인 %1단계보다 깊이 있습니다</translation>
    </message>
    <message>
        <source>no id is left below the limit of %1</source>
        <translation>한도인 %1 아래에 남은 id가 없습니다</translation>
    </message>
    <message>
        <source>%1, with those that launchers hold</source>
        <translation>발사기에 든 공까지 세면 %1</translation>
    </message>
    <message>
        <source>is not a whole number from %1 to %2</source>
        <translation>값은 %1부터 %2까지의 정수가 아닙니다</translation>
    </message>
    <message>
        <source>points</source>
        <translation>점</translation>
    </message>
    <message>
        <source>balls</source>
        <translation>공</translation>
    </message>
    <message>
        <source>walls</source>
        <translation>벽</translation>
    </message>
    <message>
        <source>zones</source>
        <translation>영역</translation>
    </message>
    <message>
        <source>launchers</source>
        <translation>발사기</translation>
    </message>
    <message>
        <source>groups</source>
        <translation>그룹</translation>
    </message>
    <message>
        <source>bytes</source>
        <translation>바이트</translation>
    </message>
    <message>
        <source>there are more %1 than the limit of %2</source>
        <translation>%1 수가 한도인 %2개를 넘습니다</translation>
    </message>
    <message>
        <source>is neither an id nor a word in quotes</source>
        <translation>값은 ID도 따옴표로 묶은 낱말도 아닙니다</translation>
    </message>
    <message>
        <source>is not a condition such as [&quot;lives&quot;, &quot;&gt;&quot;, 0]</source>
        <translation>값은 [&quot;lives&quot;, &quot;&gt;&quot;, 0] 같은 조건이 아닙니다</translation>
    </message>
    <message>
        <source>a wall&apos;s id</source>
        <translation>벽의 ID</translation>
    </message>
    <message>
        <source>a ball&apos;s id</source>
        <translation>공의 ID</translation>
    </message>
    <message>
        <source>a zone&apos;s id</source>
        <translation>영역의 ID</translation>
    </message>
    <message>
        <source>a launcher&apos;s id</source>
        <translation>발사기의 ID</translation>
    </message>
    <message>
        <source>a group&apos;s id</source>
        <translation>그룹의 ID</translation>
    </message>
    <message>
        <source>a rule&apos;s id</source>
        <translation>규칙의 ID</translation>
    </message>
    <message>
        <source>a control</source>
        <translation>조작</translation>
    </message>
    <message>
        <source>a counter</source>
        <translation>카운터</translation>
    </message>
    <message>
        <source>is not in &quot;counters&quot;; the nearest counter is %1</source>
        <translation>값은 &quot;counters&quot;에 없습니다. 가장 비슷한 카운터: %1</translation>
    </message>
    <message>
        <source>has no meaning here, so leave it out</source>
        <translation>값은 여기서 뜻이 없으니 빼세요</translation>
    </message>
    <message>
        <source>is the id of nothing in this scene</source>
        <translation>값에 해당하는 개체가 이 장면에 없습니다</translation>
    </message>
    <message>
        <source>can only be read</source>
        <translation>값은 읽을 수만 있습니다</translation>
    </message>
    <message>
        <source>it has nothing to act on; give it a &quot;target&quot;</source>
        <translation>동작할 대상이 없습니다. &quot;target&quot;을 적으세요</translation>
    </message>
    <message>
        <source>&quot;angle&quot; aims a launcher, so give its &quot;launcher&quot;</source>
        <translation>&quot;angle&quot;은 발사기를 조준하므로 &quot;launcher&quot;도 적으세요</translation>
    </message>
    <message>
        <source>&quot;minSpeed&quot; is above &quot;maxSpeed&quot;</source>
        <translation>&quot;minSpeed&quot;가 &quot;maxSpeed&quot;보다 큽니다</translation>
    </message>
    <message>
        <source>names no deck</source>
        <translation>값에 층이 하나도 없습니다</translation>
    </message>
    <message>
        <source>a counter&apos;s name cannot be empty or a number</source>
        <translation>카운터 이름은 비워 두거나 숫자로 할 수 없습니다</translation>
    </message>
    <message>
        <source>this counter is built in, and can only be read</source>
        <translation>기본 카운터여서 읽을 수만 있습니다</translation>
    </message>
    <message>
        <source>two counters have this name</source>
        <translation>이름이 같은 카운터가 둘 있습니다</translation>
    </message>
    <message>
        <source>at %1 s more than 100,000 actions were waiting; the run was stopped at the rule %2</source>
        <translation>%1초에 기다리는 동작이 100,000개를 넘어 실행을 멈췄습니다. 규칙: %2</translation>
    </message>
    <message>
        <source>at %1 s rules fired more than 1,000 times in one instant; the run was stopped at the rule %2</source>
        <translation>%1초에 규칙이 한순간에 1,000번 넘게 실행되어 멈췄습니다. 규칙: %2</translation>
    </message>
    <message>
        <source>the list of rules</source>
        <translation>규칙 목록</translation>
    </message>
    <message>
        <source>rule &quot;%1&quot;</source>
        <translation>규칙 &quot;%1&quot;</translation>
    </message>
    <message>
        <source>a rule</source>
        <translation>규칙</translation>
    </message>
    <message>
        <source>rule %1</source>
        <translation>규칙 %1</translation>
    </message>
    <message>
        <source>the rules are too many or too long, so it is dropped</source>
        <translation>규칙이 너무 많거나 길어서 제외합니다</translation>
    </message>
    <message>
        <source>its group is gone, so it is dropped</source>
        <translation>속한 그룹이 없어져서 제외합니다</translation>
    </message>
    <message>
        <source>an action of it has lost its object, so that action is dropped</source>
        <translation>동작의 대상 개체가 없어져서 그 동작을 제외합니다</translation>
    </message>
    <message>
        <source>it has lost its object, so it is dropped</source>
        <translation>대상 개체가 없어져서 제외합니다</translation>
    </message>
    <message>
        <source>counter &quot;%1&quot;</source>
        <translation>카운터 &quot;%1&quot;</translation>
    </message>
    <message>
        <source>a rule names it but the level lacks it, so it starts at 0</source>
        <translation>규칙에서 쓰지만 레벨에 없으므로 0에서 시작합니다</translation>
    </message>
    <message>
        <source>it is dropped: %1</source>
        <translation>제외합니다: %1</translation>
    </message>
    <message>
        <source>%1 (in the rule &quot;%2&quot;)</source>
        <translation>%1 (규칙 &quot;%2&quot;)</translation>
    </message>
    <message>
        <source>the id of art</source>
        <translation>장식의 id</translation>
    </message>
    <message>
        <source>is not a colour such as &quot;#d94f4f&quot;, &quot;none&quot;, or one of the theme&apos;s; the nearest is %1</source>
        <translation>값은 &quot;#d94f4f&quot; 같은 색도, &quot;none&quot;도, 테마의 색도 아닙니다. 가장 가까운 것은 %1입니다</translation>
    </message>
    <message>
        <source>is not a file such as &quot;hit.wav&quot;, &quot;none&quot;, or one of Carom&apos;s sounds; the nearest is %1</source>
        <translation>값은 &quot;hit.wav&quot; 같은 파일도, &quot;none&quot;도, Carom의 소리도 아닙니다. 가장 가까운 것은 %1입니다</translation>
    </message>
    <message>
        <source>art %1</source>
        <translation>장식 %1</translation>
    </message>
    <message>
        <source>it has lost the object that it follows or is shown with</source>
        <translation>따라가거나 함께 표시되던 개체가 없어졌습니다</translation>
    </message>
    <message>
        <source>a pin is a game with &quot;wins&quot; and &quot;inputs&quot;, or a shot with a &quot;zone&quot;, not both</source>
        <translation>등록 항목은 &quot;wins&quot;와 &quot;inputs&quot;가 있는 게임이거나 &quot;zone&quot;이 있는 샷이어야 하며, 둘 다일 수는 없습니다</translation>
    </message>
</context>
<context>
    <name>FrameStep</name>
    <message>
        <source>In one frame the ball would go from P to P + v. It reaches the wall at the intersection X, after the share t of the frame. For the remaining 1 − t it follows the new velocity v′.</source>
        <translation>벽이 없다면 공은 한 프레임에 P에서 P + v까지 갑니다. 프레임의 t만큼 지났을 때 교차점 X에서 벽에 닿고, 남은 1&#xa0;−&#xa0;t 동안은 새 속도 벡터 v′을 따라갑니다.</translation>
    </message>
    <message>
        <source>The wall has no length, so there is nothing to hit. Pull its ends apart.</source>
        <translation>벽의 길이가 0이라 부딪힐 것이 없습니다. 두 끝을 벌려 보세요.</translation>
    </message>
    <message>
        <source>The ball stands still. Pull the arrow’s tip away from P.</source>
        <translation>공이 멈춰 있습니다. 화살표의 끝을 P에서 끌어내 보세요.</translation>
    </message>
    <message>
        <source>The ball moves along the wall’s own line, and meets only its end.</source>
        <translation>공이 벽과 같은 직선 위를 움직여 벽의 끝에만 닿습니다.</translation>
    </message>
    <message>
        <source>v · n is 0: the ball moves along the wall, so there is no intersection.</source>
        <translation>내적 v · n이 0입니다. 공이 벽과 나란히 움직여 교차점이 없습니다.</translation>
    </message>
    <message>
        <source>Drag P, the arrow’s tip and the wall’s ends. The two legs always add up to the length of v.</source>
        <translation>P, 화살표의 끝, 벽의 끝을 드래그해 보세요. 두 구간의 길이를 더하면 늘 v의 길이가 됩니다.</translation>
    </message>
    <message>
        <source>t is over 1: the wall is too far for this frame, so the ball goes all the way.</source>
        <translation>t가 1보다 큽니다. 이번 프레임에는 벽에 닿지 않으므로 공이 끝까지 갑니다.</translation>
    </message>
    <message>
        <source>The ball crosses the wall’s line beyond its end, so it misses.</source>
        <translation>교차점이 벽의 끝을 벗어나 있어 공이 빗나갑니다.</translation>
    </message>
    <message>
        <source>along</source>
        <translation>벽 투영</translation>
    </message>
    <message>
        <source>across</source>
        <translation>노말 투영</translation>
    </message>
    <message>
        <source>intersection X
t = %1</source>
        <translation>교차점 X
t = %1</translation>
    </message>
    <message>
        <source>frame start P</source>
        <translation>프레임 시작 P</translation>
    </message>
    <message>
        <source>frame end P′</source>
        <translation>프레임 끝 P′</translation>
    </message>
    <message>
        <source>t is 0: P is on the wall itself, so the ball has no side to bounce back to. Move P off the wall.</source>
        <translation>t가 0입니다. P가 벽 위에 있어 공이 튕겨 돌아갈 쪽이 없습니다. P를 벽에서 떼어 놓으세요.</translation>
    </message>
    <message>
        <source>t is negative: the wall’s line is behind the ball, which moves away from it.</source>
        <translation>t가 음수입니다. 벽을 연장한 직선이 공의 뒤에 있어 공이 멀어집니다.</translation>
    </message>
</context>
<context>
    <name>FreehandTool</name>
    <message>
        <source>Draw Curve</source>
        <translation>곡선 그리기</translation>
    </message>
    <message>
        <source>Let go to finish. Esc cancels.</source>
        <translation>놓으면 완료됩니다. Esc: 취소.</translation>
    </message>
    <message>
        <source>Drag to draw a curve. It becomes a few smooth arcs.</source>
        <translation>드래그해 곡선을 그리세요. 매끄러운 호 몇 개로 바뀝니다.</translation>
    </message>
</context>
<context>
    <name>GameFiles</name>
    <message>
        <source>%1 is not an ordinary file</source>
        <translation>%1은(는) 일반 파일이 아닙니다</translation>
    </message>
    <message>
        <source>the picture %1 is missing</source>
        <translation>그림 %1이(가) 없습니다</translation>
    </message>
    <message>
        <source>%1 is not a picture</source>
        <translation>%1은(는) 그림이 아닙니다</translation>
    </message>
    <message>
        <source>the sound %1 is missing</source>
        <translation>소리 %1이(가) 없습니다</translation>
    </message>
    <message>
        <source>%1 is not a sound in WAV, Ogg, FLAC or MP3</source>
        <translation>%1은(는) WAV, Ogg, FLAC, MP3 소리가 아닙니다</translation>
    </message>
    <message>
        <source>the next level, %1, is looked for beside this one&apos;s file; save this one first</source>
        <translation>다음 레벨 %1은(는) 이 레벨의 파일 옆에서 찾습니다. 이 레벨을 먼저 저장하세요</translation>
    </message>
    <message>
        <source>the next level, %1, is missing</source>
        <translation>다음 레벨 %1이(가) 없습니다</translation>
    </message>
</context>
<context>
    <name>GravityStep</name>
    <message>
        <source>gravity g</source>
        <translation>중력 g</translation>
    </message>
    <message>
        <source>bounce b</source>
        <translation>반동 b</translation>
    </message>
    <message>
        <source>Next Impact</source>
        <translation>다음 충돌</translation>
    </message>
    <message>
        <source>Gravity bends the path into a parabola. Work out when it would meet each wall, as if that wall were alone. The nearest in time wins: the ball bounces there, and the search starts again.</source>
        <translation>중력은 경로를 포물선으로 휘게 합니다. 벽마다 그 벽만 있다고 보고 교차점에 닿는 시간을 구합니다. 가장 먼저 닿는 벽에서 공이 튕기고, 거기서부터 다시 찾습니다.</translation>
    </message>
    <message>
        <source>The ball has no room to give way, so the wall stops.</source>
        <translation>공이 비킬 자리가 없어 벽이 멈춥니다.</translation>
    </message>
    <message>
        <source>Wall %1 has no length. It is a point, and the ball bounces off it as off a peg.</source>
        <translation>벽 %1의 길이가 0입니다. 점이 된 벽에서 공은 못에 맞은 것처럼 튕깁니다.</translation>
    </message>
    <message>
        <source>The ball slides or rests on a wall, so it has no parabola. Drag the start to drop it again.</source>
        <translation>공이 벽 위에서 미끄러지거나 멈춰 있어 포물선이 없습니다. 시작점을 드래그해 다시 떨어뜨리세요.</translation>
    </message>
    <message>
        <source>Drag a wall’s end while the ball moves. The wall pushes it, and it stays on its side.</source>
        <translation>공이 움직이는 동안 벽의 끝을 드래그해 보세요. 공은 벽에 밀릴 뿐 반대쪽으로 넘어가지 않습니다.</translation>
    </message>
    <message>
        <source>meets it in</source>
        <translation>닿기까지</translation>
    </message>
    <message>
        <source>wall %1</source>
        <translation>벽 %1</translation>
    </message>
    <message>
        <source>border</source>
        <translation>테두리</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1초</translation>
    </message>
    <message>
        <source>nearest</source>
        <translation>가장 먼저</translation>
    </message>
    <message>
        <source>start</source>
        <translation>시작점</translation>
    </message>
</context>
<context>
    <name>GroupActions</name>
    <message>
        <source>&amp;Group</source>
        <translation>그룹(&amp;G)</translation>
    </message>
    <message>
        <source>&amp;Ungroup</source>
        <translation>그룹 해제(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Open Group</source>
        <translation>그룹 열기(&amp;O)</translation>
    </message>
    <message>
        <source>Make &amp;Prefab</source>
        <translation>프리팹 만들기(&amp;P)</translation>
    </message>
    <message>
        <source>Duplicate or paste it, or drag it in from Parts, for a linked copy.</source>
        <translation>복제하거나 붙여넣거나 부품에서 끌어 오면 연결된 사본이 생깁니다.</translation>
    </message>
    <message>
        <source>Prefab</source>
        <translation>프리팹</translation>
    </message>
    <message>
        <source>Un&amp;link Copy</source>
        <translation>사본 연결 끊기(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Swap for Prefab</source>
        <translation>다른 프리팹으로 바꾸기(&amp;S)</translation>
    </message>
    <message>
        <source>Swap Prefab</source>
        <translation>프리팹 바꾸기</translation>
    </message>
    <message>
        <source>In %1. Edits change every copy. Esc leaves.</source>
        <translation>%1 안입니다. 편집하면 모든 사본이 바뀝니다. Esc로 나갑니다.</translation>
    </message>
    <message>
        <source>In %1. Esc leaves.</source>
        <translation>%1 안입니다. Esc로 나갑니다.</translation>
    </message>
    <message>
        <source>A part of %1. Edits change every copy.</source>
        <translation>%1의 일부입니다. 편집하면 모든 사본이 바뀝니다.</translation>
    </message>
    <message>
        <source>%1 stays as it is: a part of it is on a hidden or locked layer.</source>
        <translation>%1: 일부가 숨기거나 잠근 레이어에 있어 바꿀 수 없습니다.</translation>
    </message>
    <message>
        <source>The rules that named the group now name its members.</source>
        <translation>그룹을 가리키던 규칙이 이제 그 구성원을 가리킵니다.</translation>
    </message>
</context>
<context>
    <name>HeatPicture</name>
    <message>
        <source>%1+ ms</source>
        <translation>%1 ms 이상</translation>
    </message>
    <message>
        <source>Time that a shot spends in each %1 px square</source>
        <translation>샷이 한 변 %1 px인 칸에 머무는 시간</translation>
    </message>
</context>
<context>
    <name>Import</name>
    <message>
        <source>The level would need ids above %1.</source>
        <translation>레벨에 %1보다 큰 ID가 필요하게 됩니다.</translation>
    </message>
    <message>
        <source>The level would have more than %1 counters.</source>
        <translation>레벨의 카운터가 %1개를 넘게 됩니다.</translation>
    </message>
</context>
<context>
    <name>LauncherTool</name>
    <message>
        <source>Click to place a launcher, or drag to aim it too. Its handles set its ranges.</source>
        <translation>클릭하여 발사기를 놓거나 드래그하여 조준까지 하세요. 핸들로 범위를 정합니다.</translation>
    </message>
</context>
<context>
    <name>LeakStep</name>
    <message>
        <source>frames a second</source>
        <translation>초당 프레임</translation>
    </message>
    <message>
        <source>Next Frame</source>
        <translation>다음 프레임</translation>
    </message>
    <message>
        <source>The left ball bounces at most once a frame, and is drawn only where a frame ends, so it is never seen at the wall. Carom looks again after every impact, and knows when and where each one is.</source>
        <translation>왼쪽 공은 한 프레임에 한 번만 튕기고 프레임이 끝난 자리에만 그려져, 벽에 닿은 모습이 보이지 않습니다. Carom은 충돌할 때마다 다시 살피므로 모든 교차점의 시각과 위치를 압니다.</translation>
    </message>
    <message>
        <source>The ball is not inside the room. Drag it in, or pull the corners apart.</source>
        <translation>공이 방 안에 있지 않습니다. 공을 안으로 옮기거나 꼭짓점을 벌려 보세요.</translation>
    </message>
    <message>
        <source>The ball stands still. Pull the arrow’s tip away from it.</source>
        <translation>공이 멈춰 있습니다. 화살표의 끝을 공에서 끌어내 보세요.</translation>
    </message>
    <message>
        <source>Frame %1 needs a second bounce. The left ball does not look again, and leaks through the wall.</source>
        <translation>프레임 %1에서는 한 번 더 튕겨야 합니다. 왼쪽 공은 다시 살피지 않아 벽을 뚫고 나갑니다.</translation>
    </message>
    <message>
        <source>No frame needs a second bounce, so the left ball is lucky. Aim at a corner, or lower the frame rate.</source>
        <translation>두 번 튕겨야 하는 프레임이 없어 왼쪽 공도 운 좋게 남았습니다. 구석을 겨냥하거나 초당 프레임을 낮춰 보세요.</translation>
    </message>
    <message>
        <source>Frame %1</source>
        <translation>프레임 %1</translation>
    </message>
    <message>
        <source>once</source>
        <translation>한 번만</translation>
    </message>
    <message>
        <source>bounces in it</source>
        <translation>이번에 튕긴 횟수</translation>
    </message>
    <message>
        <source>bounces so far</source>
        <translation>튕긴 횟수 합계</translation>
    </message>
    <message>
        <source>least gap seen</source>
        <translation>벽까지의 최소 거리</translation>
    </message>
    <message>
        <source>the ball is</source>
        <translation>공의 위치</translation>
    </message>
    <message>
        <source>inside</source>
        <translation>안</translation>
    </message>
    <message>
        <source>outside</source>
        <translation>밖</translation>
    </message>
    <message>
        <source>One bounce a frame</source>
        <translation>프레임마다 한 번만</translation>
    </message>
    <message>
        <source>Carom: every bounce</source>
        <translation>Carom: 모든 충돌</translation>
    </message>
    <message>
        <source>leaks</source>
        <translation>뚫고 나감</translation>
    </message>
    <message>
        <source>0, by luck</source>
        <translation>0 (우연히)</translation>
    </message>
</context>
<context>
    <name>Limits</name>
    <message>
        <source>The level would have more than %1 points.</source>
        <translation>레벨의 점이 %1개를 넘게 됩니다.</translation>
    </message>
    <message>
        <source>The level would have more than %1 balls.</source>
        <translation>레벨의 공이 %1개를 넘게 됩니다.</translation>
    </message>
    <message>
        <source>The level would have more than %1 walls.</source>
        <translation>레벨의 벽이 %1개를 넘게 됩니다.</translation>
    </message>
    <message>
        <source>The level would have more than %1 zones.</source>
        <translation>레벨의 영역이 %1개를 넘게 됩니다.</translation>
    </message>
    <message>
        <source>The level would have more than %1 launchers.</source>
        <translation>레벨의 발사기가 %1개를 넘게 됩니다.</translation>
    </message>
    <message>
        <source>The level&apos;s file would be larger than %1 MB.</source>
        <translation>레벨 파일이 %1 MB를 넘게 됩니다.</translation>
    </message>
    <message>
        <source>The level would have more than %1 groups.</source>
        <translation>레벨의 그룹이 %1개를 넘게 됩니다.</translation>
    </message>
    <message>
        <source>The level would have more than %1 rules.</source>
        <translation>레벨의 규칙이 %1개를 넘게 됩니다.</translation>
    </message>
    <message>
        <source>The level would have more than %1 pieces of art.</source>
        <translation>레벨의 장식이 %1개를 넘게 됩니다.</translation>
    </message>
</context>
<context>
    <name>LivePathLayer</name>
    <message>
        <source>Select a ball to see its path</source>
        <translation>공을 선택하면 경로가 보입니다</translation>
    </message>
    <message>
        <source>Too many impacts: the path ends after %1 s</source>
        <translation>충돌이 너무 많아 경로가 %1초에서 끝납니다</translation>
    </message>
</context>
<context>
    <name>Materials</name>
    <message>
        <source>perfect</source>
        <translation>완전 탄성</translation>
    </message>
    <message>
        <source>steel</source>
        <translation>강철</translation>
    </message>
    <message>
        <source>wood</source>
        <translation>나무</translation>
    </message>
    <message>
        <source>rubber</source>
        <translation>고무</translation>
    </message>
    <message>
        <source>mud</source>
        <translation>진흙</translation>
    </message>
    <message>
        <source>glue</source>
        <translation>접착제</translation>
    </message>
    <message>
        <source>bumper</source>
        <translation>범퍼</translation>
    </message>
    <message>
        <source>brick</source>
        <translation>벽돌</translation>
    </message>
    <message>
        <source>cushion</source>
        <translation>쿠션</translation>
    </message>
    <message>
        <source>red</source>
        <translation>빨강</translation>
    </message>
    <message>
        <source>yellow</source>
        <translation>노랑</translation>
    </message>
    <message>
        <source>black</source>
        <translation>검정</translation>
    </message>
    <message>
        <source>white</source>
        <translation>하양</translation>
    </message>
    <message>
        <source>bonus</source>
        <translation>보너스</translation>
    </message>
</context>
<context>
    <name>NodeCommands</name>
    <message>
        <source>Add Node</source>
        <translation>노드 추가</translation>
    </message>
    <message>
        <source>Click a piece with the Nodes tool first.</source>
        <translation>먼저 노드 도구로 구간을 클릭하세요.</translation>
    </message>
    <message>
        <source>Delete Piece</source>
        <translation>구간 삭제</translation>
    </message>
    <message>
        <source>Delete Nodes</source>
        <translation>노드 삭제</translation>
    </message>
    <message>
        <source>No selected corner has room for a radius of %1.</source>
        <translation>선택한 모서리 중 반지름 %1이(가) 들어갈 곳이 없습니다.</translation>
    </message>
    <message>
        <source>Round Corners</source>
        <translation>모서리 둥글리기</translation>
    </message>
    <message>
        <source>With the Nodes tool, click a node between two pieces first.</source>
        <translation>먼저 노드 도구로 두 구간 사이의 노드를 클릭하세요.</translation>
    </message>
    <message>
        <source>The scene has no room for more nodes.</source>
        <translation>장면에 노드를 더 넣을 수 없습니다.</translation>
    </message>
    <message>
        <source>Split Wall</source>
        <translation>벽 나누기</translation>
    </message>
    <message>
        <source>Select from 1 to %1 open walls to join.</source>
        <translation>이을 열린 벽을 1~%1개 선택하세요.</translation>
    </message>
    <message>
        <source>One straight piece cannot be closed. Select another wall to join it to.</source>
        <translation>직선 구간 하나는 닫을 수 없습니다. 이을 다른 벽을 선택하세요.</translation>
    </message>
    <message>
        <source>Close Wall</source>
        <translation>벽 닫기</translation>
    </message>
    <message>
        <source>Join Walls</source>
        <translation>벽 잇기</translation>
    </message>
    <message>
        <source>Nudge</source>
        <translation>미세 이동</translation>
    </message>
    <message>
        <source>Move Node</source>
        <translation>노드 이동</translation>
    </message>
    <message>
        <source>Bend Piece</source>
        <translation>구간 구부리기</translation>
    </message>
    <message>
        <source>Rounded %1 of %2 corners. The rest have no room for a radius of %3.</source>
        <translation>모서리 %2개 중 %1개를 둥글렸습니다. 나머지는 반지름 %3에 필요한 공간이 없습니다.</translation>
    </message>
    <message>
        <source>These walls are on different decks. Give them the same ones first.</source>
        <translation>벽들이 서로 다른 층에 있습니다. 먼저 층을 같게 맞추세요.</translation>
    </message>
    <message>
        <source>A zone must stay closed round an area.</source>
        <translation>영역은 넓이가 있는 닫힌 모양이어야 합니다.</translation>
    </message>
    <message>
        <source>Split Art</source>
        <translation>장식 나누기</translation>
    </message>
    <message>
        <source>Join Art</source>
        <translation>장식 잇기</translation>
    </message>
</context>
<context>
    <name>NodeDrag</name>
    <message>
        <source>Move Node</source>
        <translation>노드 이동</translation>
    </message>
    <message>
        <source>Shift locks the angle. Ctrl inverts snapping. Esc cancels.</source>
        <translation>Shift: 각도 고정. Ctrl: 스냅 반전. Esc: 취소.</translation>
    </message>
</context>
<context>
    <name>NodeTool</name>
    <message>
        <source>Drag to bend this piece into an arc.</source>
        <translation>드래그해 이 구간을 호로 구부리세요.</translation>
    </message>
    <message>
        <source>Click a node or a piece, or drag a band round nodes. Double-click a piece to add a node.</source>
        <translation>노드나 구간을 클릭하거나 노드 둘레를 드래그하세요. 구간을 두 번 클릭하면 노드가 추가됩니다.</translation>
    </message>
</context>
<context>
    <name>ObjectWords</name>
    <message>
        <source>Spinner</source>
        <translation>회전체</translation>
    </message>
    <message>
        <source>Shuttle</source>
        <translation>왕복체</translation>
    </message>
    <message>
        <source>Flipper</source>
        <translation>플리퍼</translation>
    </message>
    <message>
        <source>Paddle</source>
        <translation>패들</translation>
    </message>
    <message>
        <source>Brick</source>
        <translation>벽돌</translation>
    </message>
    <message>
        <source>Gate</source>
        <translation>게이트</translation>
    </message>
    <message>
        <source>Bumper</source>
        <translation>범퍼</translation>
    </message>
    <message>
        <source>Kicker</source>
        <translation>키커</translation>
    </message>
    <message>
        <source>Circle</source>
        <translation>원</translation>
    </message>
    <message>
        <source>Peg</source>
        <translation>못</translation>
    </message>
    <message>
        <source>Box</source>
        <translation>상자</translation>
    </message>
    <message>
        <source>Outline</source>
        <translation>윤곽</translation>
    </message>
    <message>
        <source>Arc</source>
        <translation>호</translation>
    </message>
    <message>
        <source>Curve</source>
        <translation>곡선</translation>
    </message>
    <message>
        <source>Wall</source>
        <translation>벽</translation>
    </message>
    <message>
        <source>Goal</source>
        <translation>골</translation>
    </message>
    <message>
        <source>Drain</source>
        <translation>드레인</translation>
    </message>
    <message>
        <source>Field</source>
        <translation>필드</translation>
    </message>
    <message>
        <source>Plunger</source>
        <translation>플런저</translation>
    </message>
    <message>
        <source>Launcher</source>
        <translation>발사기</translation>
    </message>
    <message>
        <source>Linked copy</source>
        <translation>연결된 사본</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>그룹</translation>
    </message>
    <message>
        <source>Ball</source>
        <translation>공</translation>
    </message>
    <message>
        <source>Conveyor</source>
        <translation>컨베이어</translation>
    </message>
    <message>
        <source>Sensor</source>
        <translation>센서</translation>
    </message>
    <message>
        <source>Cannon</source>
        <translation>대포</translation>
    </message>
    <message>
        <source>Rule</source>
        <translation>규칙</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>그림</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>글자</translation>
    </message>
    <message>
        <source>Art</source>
        <translation>장식</translation>
    </message>
    <message>
        <source>Tick</source>
        <translation>틱</translation>
    </message>
    <message>
        <source>Clack</source>
        <translation>딱</translation>
    </message>
    <message>
        <source>Knock</source>
        <translation>똑</translation>
    </message>
    <message>
        <source>Thud</source>
        <translation>쿵</translation>
    </message>
    <message>
        <source>Ping</source>
        <translation>팅</translation>
    </message>
    <message>
        <source>Crack</source>
        <translation>와그작</translation>
    </message>
    <message>
        <source>Flip</source>
        <translation>철컥</translation>
    </message>
    <message>
        <source>Launch</source>
        <translation>발사</translation>
    </message>
    <message>
        <source>Putt</source>
        <translation>퍼팅</translation>
    </message>
    <message>
        <source>Sink</source>
        <translation>홀인</translation>
    </message>
    <message>
        <source>Splash</source>
        <translation>풍덩</translation>
    </message>
    <message>
        <source>Whoosh</source>
        <translation>휙</translation>
    </message>
    <message>
        <source>Chime</source>
        <translation>딩동</translation>
    </message>
    <message>
        <source>Bonus</source>
        <translation>보너스</translation>
    </message>
    <message>
        <source>Win</source>
        <translation>승리</translation>
    </message>
    <message>
        <source>Lose</source>
        <translation>패배</translation>
    </message>
</context>
<context>
    <name>PartDrag</name>
    <message>
        <source>Shift locks the angle. Ctrl inverts snapping. Esc cancels.</source>
        <translation>Shift: 각도 고정. Ctrl: 스냅 반전. Esc: 취소.</translation>
    </message>
    <message>
        <source>Add Launcher</source>
        <translation>발사기 추가</translation>
    </message>
    <message>
        <source>Aim Launcher</source>
        <translation>발사기 조준</translation>
    </message>
    <message>
        <source>Change Motion</source>
        <translation>움직임 변경</translation>
    </message>
</context>
<context>
    <name>PartHandle</name>
    <message>
        <source>Drag to move the pivot.</source>
        <translation>드래그하여 회전축을 옮기세요.</translation>
    </message>
    <message>
        <source>Drag to set a flipper&apos;s angle or a spinner&apos;s speed.</source>
        <translation>드래그하여 플리퍼의 각도나 회전체의 속력을 정하세요.</translation>
    </message>
    <message>
        <source>Drag to aim the launcher and set its speed.</source>
        <translation>드래그하여 발사기를 조준하고 속력을 정하세요.</translation>
    </message>
    <message>
        <source>Drag to widen or narrow the range of angles.</source>
        <translation>드래그하여 각도 범위를 넓히거나 좁히세요.</translation>
    </message>
    <message>
        <source>Drag to set the lowest speed.</source>
        <translation>드래그하여 최저 속력을 정하세요.</translation>
    </message>
    <message>
        <source>Drag to set how far it travels.</source>
        <translation>드래그하여 이동 거리를 정하세요.</translation>
    </message>
</context>
<context>
    <name>Parts</name>
    <message>
        <source>Flipper pair</source>
        <translation>플리퍼 한 쌍</translation>
    </message>
    <message>
        <source>Flippers</source>
        <translation>플리퍼</translation>
    </message>
    <message>
        <source>Bumper</source>
        <translation>범퍼</translation>
    </message>
    <message>
        <source>Slingshot</source>
        <translation>슬링샷</translation>
    </message>
    <message>
        <source>Plunger lane</source>
        <translation>플런저 레인</translation>
    </message>
    <message>
        <source>Plunger</source>
        <translation>플런저</translation>
    </message>
    <message>
        <source>Gate</source>
        <translation>게이트</translation>
    </message>
    <message>
        <source>Spinner</source>
        <translation>회전체</translation>
    </message>
    <message>
        <source>Row of bricks</source>
        <translation>벽돌 한 줄</translation>
    </message>
    <message>
        <source>Bricks</source>
        <translation>벽돌</translation>
    </message>
    <message>
        <source>Paddle</source>
        <translation>패들</translation>
    </message>
    <message>
        <source>Peg field</source>
        <translation>못판</translation>
    </message>
    <message>
        <source>Pegs</source>
        <translation>못판</translation>
    </message>
    <message>
        <source>Hole</source>
        <translation>홀</translation>
    </message>
    <message>
        <source>Pocket</source>
        <translation>포켓</translation>
    </message>
    <message>
        <source>Rack of balls</source>
        <translation>당구공 랙</translation>
    </message>
    <message>
        <source>Rack</source>
        <translation>랙</translation>
    </message>
    <message>
        <source>Ball</source>
        <translation>공</translation>
    </message>
    <message>
        <source>Border</source>
        <translation>테두리</translation>
    </message>
    <message>
        <source>Brick</source>
        <translation>벽돌</translation>
    </message>
    <message>
        <source>Cabinet</source>
        <translation>캐비닛</translation>
    </message>
    <message>
        <source>Cue ball</source>
        <translation>수구</translation>
    </message>
    <message>
        <source>Cushion</source>
        <translation>쿠션</translation>
    </message>
    <message>
        <source>Cushions</source>
        <translation>쿠션 모음</translation>
    </message>
    <message>
        <source>Drain</source>
        <translation>드레인</translation>
    </message>
    <message>
        <source>Feeder</source>
        <translation>공급기</translation>
    </message>
    <message>
        <source>Flap</source>
        <translation>여닫이</translation>
    </message>
    <message>
        <source>Jaws</source>
        <translation>턱</translation>
    </message>
    <message>
        <source>Lane</source>
        <translation>레인</translation>
    </message>
    <message>
        <source>Lane gate</source>
        <translation>레인 게이트</translation>
    </message>
    <message>
        <source>Left apron</source>
        <translation>왼쪽 에이프런</translation>
    </message>
    <message>
        <source>Left flipper</source>
        <translation>왼쪽 플리퍼</translation>
    </message>
    <message>
        <source>Left guide</source>
        <translation>왼쪽 가이드</translation>
    </message>
    <message>
        <source>Mouth</source>
        <translation>구멍</translation>
    </message>
    <message>
        <source>Peg</source>
        <translation>못</translation>
    </message>
    <message>
        <source>Pockets</source>
        <translation>포켓 모음</translation>
    </message>
    <message>
        <source>Post</source>
        <translation>기둥</translation>
    </message>
    <message>
        <source>Rail</source>
        <translation>레일</translation>
    </message>
    <message>
        <source>Right apron</source>
        <translation>오른쪽 에이프런</translation>
    </message>
    <message>
        <source>Right flipper</source>
        <translation>오른쪽 플리퍼</translation>
    </message>
    <message>
        <source>Right guide</source>
        <translation>오른쪽 가이드</translation>
    </message>
    <message>
        <source>Sand</source>
        <translation>모래</translation>
    </message>
    <message>
        <source>Serve</source>
        <translation>서브</translation>
    </message>
    <message>
        <source>%1: a part may have at most %2 MB.</source>
        <translation>%1: 부품은 %2 MB를 넘을 수 없습니다.</translation>
    </message>
    <message>
        <source>%1: it holds no objects to place.</source>
        <translation>%1: 놓을 개체가 없습니다.</translation>
    </message>
    <message>
        <source>The level&apos;s own</source>
        <translation>레벨의 개체</translation>
    </message>
    <message>
        <source>Pinball</source>
        <translation>핀볼</translation>
    </message>
    <message>
        <source>Breakout and pachinko</source>
        <translation>벽돌 깨기와 파친코</translation>
    </message>
    <message>
        <source>Minigolf and pool</source>
        <translation>미니골프와 당구</translation>
    </message>
    <message>
        <source>A left and a right flipper, with guides that lead the ball to them.</source>
        <translation>왼쪽과 오른쪽 플리퍼, 그리고 공을 이끄는 가이드입니다.</translation>
    </message>
    <message>
        <source>Kicks the ball away, and scores.</source>
        <translation>공을 튕겨 내고 점수를 줍니다.</translation>
    </message>
    <message>
        <source>Its long side kicks. Flip it for the right side of a table.</source>
        <translation>긴 변이 공을 튕겨 냅니다. 테이블 오른쪽에는 뒤집어서 쓰세요.</translation>
    </message>
    <message>
        <source>A game of three balls. The longer the launch key is held, the harder the shot.</source>
        <translation>공 세 개로 하는 게임입니다. 발사 키를 오래 누를수록 세게 나갑니다.</translation>
    </message>
    <message>
        <source>Drop targets</source>
        <translation>드롭 타깃 모음</translation>
    </message>
    <message>
        <source>Each drops when hit. The last gives a bonus, and they all come back.</source>
        <translation>맞으면 하나씩 쓰러집니다. 모두 쓰러뜨리면 보너스를 주고 다시 일어납니다.</translation>
    </message>
    <message>
        <source>Targets</source>
        <translation>타깃</translation>
    </message>
    <message>
        <source>Rollover lanes</source>
        <translation>롤오버 레인</translation>
    </message>
    <message>
        <source>A ball puts out the light of its lane. The last light raises the multiplier.</source>
        <translation>공이 지나간 레인의 불이 꺼집니다. 모두 끄면 배수가 오릅니다.</translation>
    </message>
    <message>
        <source>Rollovers</source>
        <translation>롤오버</translation>
    </message>
    <message>
        <source>Ramp</source>
        <translation>램프</translation>
    </message>
    <message>
        <source>Carries a ball from its mouth over the table, and drops it at the far end.</source>
        <translation>입구로 들어온 공을 테이블 위로 날라 반대쪽 끝에 떨어뜨립니다.</translation>
    </message>
    <message>
        <source>Kick-out hole</source>
        <translation>킥아웃 홀</translation>
    </message>
    <message>
        <source>Catches a ball, scores, and kicks it out again.</source>
        <translation>공을 붙잡아 점수를 준 뒤 다시 튕겨 냅니다.</translation>
    </message>
    <message>
        <source>Kick-out</source>
        <translation>킥아웃</translation>
    </message>
    <message>
        <source>Ball lock</source>
        <translation>볼 락</translation>
    </message>
    <message>
        <source>Keeps two balls and serves new ones. The third starts multiball.</source>
        <translation>공 두 개를 가두고 새 공을 내줍니다. 세 번째 공이 들어오면 멀티볼이 시작됩니다.</translation>
    </message>
    <message>
        <source>Lock</source>
        <translation>락</translation>
    </message>
    <message>
        <source>Ball saver</source>
        <translation>볼 세이버</translation>
    </message>
    <message>
        <source>Gives back a ball that drains soon after its launch.</source>
        <translation>발사하고 얼마 안 되어 빠진 공을 돌려줍니다.</translation>
    </message>
    <message>
        <source>Saver</source>
        <translation>세이버</translation>
    </message>
    <message>
        <source>Nudge and tilt</source>
        <translation>흔들기와 틸트</translation>
    </message>
    <message>
        <source>The nudge keys push the ball. A third quick nudge stops the flippers until it drains.</source>
        <translation>흔들기 키로 공을 밉니다. 잇달아 세 번 흔들면 공이 빠질 때까지 플리퍼가 멈춥니다.</translation>
    </message>
    <message>
        <source>Nudge</source>
        <translation>흔들기</translation>
    </message>
    <message>
        <source>A flap that balls pass one way only.</source>
        <translation>공이 한 방향으로만 지나가는 여닫이입니다.</translation>
    </message>
    <message>
        <source>Eight bricks that break at the first hit.</source>
        <translation>한 번 맞으면 깨지는 벽돌 여덟 개입니다.</translation>
    </message>
    <message>
        <source>Bonus brick</source>
        <translation>보너스 벽돌</translation>
    </message>
    <message>
        <source>A brick that gives an extra ball when it breaks.</source>
        <translation>깨지면 공을 하나 더 주는 벽돌입니다.</translation>
    </message>
    <message>
        <source>Bonus</source>
        <translation>보너스</translation>
    </message>
    <message>
        <source>A curved bat that follows the left and right keys.</source>
        <translation>왼쪽과 오른쪽 키로 움직이는 둥근 채입니다.</translation>
    </message>
    <message>
        <source>Cannon</source>
        <translation>대포</translation>
    </message>
    <message>
        <source>A launcher that the player aims.</source>
        <translation>플레이어가 조준하는 발사기입니다.</translation>
    </message>
    <message>
        <source>Five staggered rows of pegs.</source>
        <translation>엇갈리게 박은 못 다섯 줄입니다.</translation>
    </message>
    <message>
        <source>Moving bucket</source>
        <translation>움직이는 양동이</translation>
    </message>
    <message>
        <source>Goes to and fro, and catches falling balls.</source>
        <translation>좌우로 오가며 떨어지는 공을 받습니다.</translation>
    </message>
    <message>
        <source>Bucket</source>
        <translation>양동이</translation>
    </message>
    <message>
        <source>A round goal that takes any ball.</source>
        <translation>어떤 공이든 받는 둥근 골입니다.</translation>
    </message>
    <message>
        <source>Cup</source>
        <translation>컵</translation>
    </message>
    <message>
        <source>Water hazard</source>
        <translation>워터 해저드</translation>
    </message>
    <message>
        <source>Sends the ball back to where it was putted from.</source>
        <translation>공을 마지막으로 친 자리로 돌려보냅니다.</translation>
    </message>
    <message>
        <source>Water</source>
        <translation>물</translation>
    </message>
    <message>
        <source>Portal pair</source>
        <translation>포털 한 쌍</translation>
    </message>
    <message>
        <source>A ball that enters one comes out of the other.</source>
        <translation>한쪽으로 들어간 공이 다른 쪽으로 나옵니다.</translation>
    </message>
    <message>
        <source>Portals</source>
        <translation>포털</translation>
    </message>
    <message>
        <source>Magnet</source>
        <translation>자석</translation>
    </message>
    <message>
        <source>Pulls balls towards its middle.</source>
        <translation>공을 가운데로 끌어당깁니다.</translation>
    </message>
    <message>
        <source>Conveyor</source>
        <translation>컨베이어</translation>
    </message>
    <message>
        <source>A belt that carries balls along.</source>
        <translation>공을 실어 나르는 벨트입니다.</translation>
    </message>
    <message>
        <source>A cross that turns for ever.</source>
        <translation>멈추지 않고 도는 십자입니다.</translation>
    </message>
    <message>
        <source>A goal in a cup that is open at the top.</source>
        <translation>위가 열린 컵 안에 든 골입니다.</translation>
    </message>
    <message>
        <source>Fifteen balls in a triangle.</source>
        <translation>삼각형으로 모은 공 열다섯 개입니다.</translation>
    </message>
    <message>
        <source>A leads to B</source>
        <translation>A에서 B로</translation>
    </message>
    <message>
        <source>All bricks broken</source>
        <translation>벽돌을 모두 깸</translation>
    </message>
    <message>
        <source>All pegs cleared</source>
        <translation>못을 모두 없앰</translation>
    </message>
    <message>
        <source>B leads to A</source>
        <translation>B에서 A로</translation>
    </message>
    <message>
        <source>Back seat</source>
        <translation>뒷자리</translation>
    </message>
    <message>
        <source>Ball potted</source>
        <translation>공을 넣음</translation>
    </message>
    <message>
        <source>Bank cleared</source>
        <translation>타깃을 모두 맞힘</translation>
    </message>
    <message>
        <source>Barrel</source>
        <translation>포신</translation>
    </message>
    <message>
        <source>Belt</source>
        <translation>벨트</translation>
    </message>
    <message>
        <source>Catch</source>
        <translation>받는 곳</translation>
    </message>
    <message>
        <source>Catch and kick</source>
        <translation>잡았다 튕기기</translation>
    </message>
    <message>
        <source>Come down</source>
        <translation>내려오기</translation>
    </message>
    <message>
        <source>Core</source>
        <translation>심</translation>
    </message>
    <message>
        <source>Drop target</source>
        <translation>드롭 타깃</translation>
    </message>
    <message>
        <source>Extra ball</source>
        <translation>추가 공</translation>
    </message>
    <message>
        <source>Free ball</source>
        <translation>공짜 공</translation>
    </message>
    <message>
        <source>Free the ball</source>
        <translation>공 풀어 주기</translation>
    </message>
    <message>
        <source>Front seat</source>
        <translation>앞자리</translation>
    </message>
    <message>
        <source>Game over</source>
        <translation>게임 종료</translation>
    </message>
    <message>
        <source>Go up</source>
        <translation>올라가기</translation>
    </message>
    <message>
        <source>Holed</source>
        <translation>홀인</translation>
    </message>
    <message>
        <source>Hood</source>
        <translation>덮개</translation>
    </message>
    <message>
        <source>Keep the lock clear</source>
        <translation>락 비우기</translation>
    </message>
    <message>
        <source>Lane guide</source>
        <translation>레인 가이드</translation>
    </message>
    <message>
        <source>Lane lights</source>
        <translation>레인 불빛</translation>
    </message>
    <message>
        <source>Light goes out</source>
        <translation>불 끄기</translation>
    </message>
    <message>
        <source>Lights come back</source>
        <translation>불 다시 켜기</translation>
    </message>
    <message>
        <source>Lock feed</source>
        <translation>락 공급기</translation>
    </message>
    <message>
        <source>Lock lane</source>
        <translation>락 레인</translation>
    </message>
    <message>
        <source>Lock the first ball</source>
        <translation>첫째 공 가두기</translation>
    </message>
    <message>
        <source>Lock the second ball</source>
        <translation>둘째 공 가두기</translation>
    </message>
    <message>
        <source>Multiball</source>
        <translation>멀티볼</translation>
    </message>
    <message>
        <source>Nudge left</source>
        <translation>왼쪽으로 흔들기</translation>
    </message>
    <message>
        <source>Nudge right</source>
        <translation>오른쪽으로 흔들기</translation>
    </message>
    <message>
        <source>Out of balls</source>
        <translation>남은 공 없음</translation>
    </message>
    <message>
        <source>Pail</source>
        <translation>통</translation>
    </message>
    <message>
        <source>Portal A</source>
        <translation>포털 A</translation>
    </message>
    <message>
        <source>Portal B</source>
        <translation>포털 B</translation>
    </message>
    <message>
        <source>Pull</source>
        <translation>끌어당김</translation>
    </message>
    <message>
        <source>Raise the multiplier</source>
        <translation>배수 올리기</translation>
    </message>
    <message>
        <source>Ramp foot</source>
        <translation>램프 받침</translation>
    </message>
    <message>
        <source>Ramp mouth</source>
        <translation>램프 입구</translation>
    </message>
    <message>
        <source>Roller</source>
        <translation>롤러</translation>
    </message>
    <message>
        <source>Rollover</source>
        <translation>롤오버</translation>
    </message>
    <message>
        <source>Saucer</source>
        <translation>소서</translation>
    </message>
    <message>
        <source>Save each new ball</source>
        <translation>새 공마다 세이버 켜기</translation>
    </message>
    <message>
        <source>Save the ball</source>
        <translation>공 살리기</translation>
    </message>
    <message>
        <source>Saver feed</source>
        <translation>세이버 공급기</translation>
    </message>
    <message>
        <source>Saving</source>
        <translation>세이버 작동</translation>
    </message>
    <message>
        <source>Scratch</source>
        <translation>스크래치</translation>
    </message>
    <message>
        <source>Shoot again</source>
        <translation>다시 쏘기</translation>
    </message>
    <message>
        <source>Splash</source>
        <translation>풍덩</translation>
    </message>
    <message>
        <source>Table cleared</source>
        <translation>공을 모두 넣음</translation>
    </message>
    <message>
        <source>tilt</source>
        <translation>틸트</translation>
    </message>
    <message>
        <source>Tilt</source>
        <translation>틸트</translation>
    </message>
    <message>
        <source>Tilt ends</source>
        <translation>틸트 해제</translation>
    </message>
    <message>
        <source>Time is up</source>
        <translation>시간 종료</translation>
    </message>
    <message>
        <source>Way down</source>
        <translation>내려가는 곳</translation>
    </message>
    <message>
        <source>Way up</source>
        <translation>올라가는 곳</translation>
    </message>
    <message>
        <source>Paddle with lives</source>
        <translation>목숨이 있는 패들</translation>
    </message>
    <message>
        <source>A paddle that serves the ball, a drain below it, and three lives.</source>
        <translation>공을 서브하는 패들과 그 아래의 드레인, 목숨 세 개입니다.</translation>
    </message>
    <message>
        <source>Lives</source>
        <translation>목숨</translation>
    </message>
    <message>
        <source>A hole that wins the game. A fast putt runs over it.</source>
        <translation>들어가면 이기는 홀입니다. 빠른 퍼트는 그냥 지나갑니다.</translation>
    </message>
    <message>
        <source>Slows a ball down quickly.</source>
        <translation>공의 속도를 빠르게 줄입니다.</translation>
    </message>
    <message>
        <source>Slope</source>
        <translation>경사면</translation>
    </message>
    <message>
        <source>Balls roll down it, the way of its arrow. Turn it to suit the lane.</source>
        <translation>공이 화살표 방향으로 굴러 내려갑니다. 레인에 맞게 돌리세요.</translation>
    </message>
    <message>
        <source>Windmill</source>
        <translation>풍차</translation>
    </message>
    <message>
        <source>Its sails open and close a lane, so a putt must be timed.</source>
        <translation>날개가 레인을 여닫으므로 때를 맞춰 퍼트해야 합니다.</translation>
    </message>
    <message>
        <source>Ball sits on the paddle</source>
        <translation>공을 패들에 올리기</translation>
    </message>
    <message>
        <source>First ball</source>
        <translation>첫 공</translation>
    </message>
    <message>
        <source>lives</source>
        <translation>목숨</translation>
    </message>
    <message>
        <source>Lose a life</source>
        <translation>목숨 잃기</translation>
    </message>
    <message>
        <source>Mill wall</source>
        <translation>풍차 벽</translation>
    </message>
    <message>
        <source>Next ball</source>
        <translation>다음 공</translation>
    </message>
    <message>
        <source>Rails</source>
        <translation>양쪽 레일</translation>
    </message>
    <message>
        <source>Roll back</source>
        <translation>되돌아 내려오기</translation>
    </message>
    <message>
        <source>Sails</source>
        <translation>날개</translation>
    </message>
    <message>
        <source>Seat</source>
        <translation>공 자리</translation>
    </message>
    <message>
        <source>Serve after a wait</source>
        <translation>기다린 뒤 서브</translation>
    </message>
    <message>
        <source>Serve by the key</source>
        <translation>키로 서브</translation>
    </message>
    <message>
        <source>Waiting to serve</source>
        <translation>서브 대기</translation>
    </message>
    <message>
        <source>Way back</source>
        <translation>돌아오는 곳</translation>
    </message>
    <message>
        <source>Ball 1 locked</source>
        <translation>첫째 공 잠금</translation>
    </message>
    <message>
        <source>Ball 2 locked</source>
        <translation>둘째 공 잠금</translation>
    </message>
    <message>
        <source>Ball saved</source>
        <translation>공을 살렸습니다</translation>
    </message>
    <message>
        <source>Bush</source>
        <translation>덤불</translation>
    </message>
    <message>
        <source>Diamond</source>
        <translation>다이아몬드</translation>
    </message>
    <message>
        <source>Edge of the rails</source>
        <translation>레일 가장자리</translation>
    </message>
    <message>
        <source>Extra ball!</source>
        <translation>추가 공!</translation>
    </message>
    <message>
        <source>Flower</source>
        <translation>꽃</translation>
    </message>
    <message>
        <source>Free ball!</source>
        <translation>공짜 공!</translation>
    </message>
    <message>
        <source>Fringe</source>
        <translation>프린지</translation>
    </message>
    <message>
        <source>Green</source>
        <translation>그린</translation>
    </message>
    <message>
        <source>Head string</source>
        <translation>헤드 라인</translation>
    </message>
    <message>
        <source>Hills</source>
        <translation>언덕</translation>
    </message>
    <message>
        <source>Inlay</source>
        <translation>상감</translation>
    </message>
    <message>
        <source>Leaves</source>
        <translation>잎</translation>
    </message>
    <message>
        <source>Lip of the rails</source>
        <translation>레일 안쪽 턱</translation>
    </message>
    <message>
        <source>Multiball!</source>
        <translation>멀티볼!</translation>
    </message>
    <message>
        <source>Multiplier up</source>
        <translation>배수 상승</translation>
    </message>
    <message>
        <source>Night side</source>
        <translation>밤 쪽</translation>
    </message>
    <message>
        <source>Planet</source>
        <translation>행성</translation>
    </message>
    <message>
        <source>Playfield</source>
        <translation>경기판</translation>
    </message>
    <message>
        <source>Pocket iron</source>
        <translation>포켓 테</translation>
    </message>
    <message>
        <source>Pocket liner</source>
        <translation>포켓 안감</translation>
    </message>
    <message>
        <source>Polish</source>
        <translation>광택</translation>
    </message>
    <message>
        <source>Rays</source>
        <translation>빛살</translation>
    </message>
    <message>
        <source>Ridge</source>
        <translation>능선</translation>
    </message>
    <message>
        <source>Ring</source>
        <translation>고리</translation>
    </message>
    <message>
        <source>Scratch! One stroke more</source>
        <translation>스크래치! 1벌타</translation>
    </message>
    <message>
        <source>Shade</source>
        <translation>그늘</translation>
    </message>
    <message>
        <source>Splash!</source>
        <translation>풍덩!</translation>
    </message>
    <message>
        <source>Spot</source>
        <translation>스폿</translation>
    </message>
    <message>
        <source>Sun</source>
        <translation>해</translation>
    </message>
    <message>
        <source>Sweet</source>
        <translation>사탕</translation>
    </message>
    <message>
        <source>Tee</source>
        <translation>티</translation>
    </message>
    <message>
        <source>Tee line</source>
        <translation>티 라인</translation>
    </message>
    <message>
        <source>The D</source>
        <translation>D 구역</translation>
    </message>
    <message>
        <source>Tilt!</source>
        <translation>틸트!</translation>
    </message>
</context>
<context>
    <name>PictureRun</name>
    <message>
        <source>Only the first %1 balls have a path.</source>
        <translation>처음 %1개의 공만 경로를 그립니다.</translation>
    </message>
    <message>
        <source>There are too many impacts, so the paths end after %1 s.</source>
        <translation>충돌이 너무 많아 경로가 %1초 뒤에 끝납니다.</translation>
    </message>
    <message>
        <source>There is no impact %1: the first %2 s have %3.</source>
        <translation>%1번 충돌이 없습니다. 처음 %2초 동안의 충돌은 %3번입니다.</translation>
    </message>
</context>
<context>
    <name>ProjectionStep</name>
    <message>
        <source>A dot product tells how much of the velocity vector v runs in a direction. Project v on the wall and on its left normal. Keep the first projection, reverse the second, and add: that is the bounce.</source>
        <translation>내적은 속도 벡터 v가 어떤 방향으로 얼마나 향하는지 알려 줍니다. v를 벽 방향과 왼쪽 노말 방향에 각각 투영하세요. 벽 투영은 그대로 두고 노말 투영만 뒤집어 더하면 튕겨 나가는 벡터가 됩니다.</translation>
    </message>
    <message>
        <source>The wall has no length, so it has no direction and no normal. Pull its ends apart.</source>
        <translation>벽의 길이가 0이라 방향도 노말도 없습니다. 두 끝을 벌려 보세요.</translation>
    </message>
    <message>
        <source>The ball stands still, so there is nothing to project. Pull the arrow’s tail away.</source>
        <translation>공이 멈춰 있어 투영할 벡터가 없습니다. 화살표의 꼬리를 끌어내 보세요.</translation>
    </message>
    <message>
        <source>v · n is 0: the ball moves along the wall and does not hit it.</source>
        <translation>내적 v · n이 0입니다. 공이 벽과 나란히 움직여 부딪히지 않습니다.</translation>
    </message>
    <message>
        <source>v · n is positive: the ball comes from behind the normal. The same sum turns it back.</source>
        <translation>내적 v · n이 양수입니다. 공이 노말의 반대쪽에서 오지만, 같은 계산으로 튕겨 나갑니다.</translation>
    </message>
    <message>
        <source>Drag the arrow’s tail and the wall’s ends. The speed never changes.</source>
        <translation>화살표의 꼬리와 벽의 끝을 드래그해 보세요. 튕기기 전과 후의 속력은 늘 같습니다.</translation>
    </message>
    <message>
        <source>along</source>
        <translation>벽 투영</translation>
    </message>
    <message>
        <source>across</source>
        <translation>노말 투영</translation>
    </message>
    <message>
        <source>left normal</source>
        <translation>왼쪽 노말</translation>
    </message>
    <message>
        <source>wall</source>
        <translation>벽</translation>
    </message>
    <message>
        <source>−across</source>
        <translation>−노말 투영</translation>
    </message>
</context>
<context>
    <name>PropertyTable</name>
    <message>
        <source>A name of your own for this object.</source>
        <translation>이 개체에 붙일 이름입니다.</translation>
    </message>
    <message>
        <source>Choosing a material replaces the object&apos;s own values below.</source>
        <translation>재질을 고르면 아래에 있는 개체 고유의 값이 대체됩니다.</translation>
    </message>
    <message>
        <source>The share of the speed into the wall that comes back: 0 is dead, 1 loses nothing, and more is a bumper. The ball&apos;s and the wall&apos;s are multiplied. Leave it empty to use the material&apos;s.</source>
        <translation>벽으로 향하는 속력 중 되돌아오는 비율입니다. 0은 튀지 않고, 1은 손실이 없으며, 그보다 크면 범퍼입니다. 공과 벽의 값을 곱합니다. 비워 두면 재질의 값을 씁니다.</translation>
    </message>
    <message>
        <source>The share of the speed along the wall that is KEPT: 1 is slippery and 0 sticks. The ball&apos;s and the wall&apos;s are multiplied. Leave it empty to use the material&apos;s.</source>
        <translation>벽 방향 속력 중 &apos;유지되는&apos; 비율입니다. 1은 미끄럽고 0은 달라붙습니다. 공과 벽의 값을 곱합니다. 비워 두면 재질의 값을 씁니다.</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>이름</translation>
    </message>
    <message>
        <source>Material</source>
        <translation>재질</translation>
    </message>
    <message>
        <source>Bounce</source>
        <translation>반동</translation>
    </message>
    <message>
        <source>Friction</source>
        <translation>마찰</translation>
    </message>
    <message>
        <source>Kick</source>
        <translation>킥</translation>
    </message>
    <message>
        <source>Added to the speed away from the wall at each impact. Leave it empty to use the material&apos;s.</source>
        <translation>충돌할 때마다 벽에서 멀어지는 속력에 더합니다. 비워 두면 재질의 값을 씁니다.</translation>
    </message>
    <message>
        <source>Thickness</source>
        <translation>두께</translation>
    </message>
    <message>
        <source>Widens the wall by half of this on each side.</source>
        <translation>벽을 양쪽으로 이 값의 절반씩 넓힙니다.</translation>
    </message>
    <message>
        <source>Closed</source>
        <translation>닫힘</translation>
    </message>
    <message>
        <source>Joins the last point to the first.</source>
        <translation>마지막 점을 첫 점에 잇습니다.</translation>
    </message>
    <message>
        <source>Centre</source>
        <translation>중심</translation>
    </message>
    <message>
        <source>The circle&apos;s centre. y runs down.</source>
        <translation>원의 중심입니다. y는 아래로 커집니다.</translation>
    </message>
    <message>
        <source>Radius</source>
        <translation>반지름</translation>
    </message>
    <message>
        <source>A circle is a ring: a ball can hit it from inside too.</source>
        <translation>원은 고리이므로 공이 안쪽에서도 부딪힐 수 있습니다.</translation>
    </message>
    <message>
        <source>Position</source>
        <translation>위치</translation>
    </message>
    <message>
        <source>Where the ball starts. y runs down.</source>
        <translation>공이 출발하는 곳입니다. y는 아래로 커집니다.</translation>
    </message>
    <message>
        <source>Velocity</source>
        <translation>속도</translation>
    </message>
    <message>
        <source>The velocity that the ball starts with.</source>
        <translation>공이 출발할 때의 속도입니다.</translation>
    </message>
    <message>
        <source>0 makes the ball a point.</source>
        <translation>0이면 공이 점이 됩니다.</translation>
    </message>
    <message>
        <source>Mass</source>
        <translation>질량</translation>
    </message>
    <message>
        <source>Gravity</source>
        <translation>중력</translation>
    </message>
    <message>
        <source>y runs down, so a positive y pulls down. Use 0, 0 for a table seen from above.</source>
        <translation>y는 아래로 커지므로 양수 y는 아래로 당깁니다. 위에서 내려다본 테이블에는 0, 0을 쓰세요.</translation>
    </message>
    <message>
        <source>Frame rate</source>
        <translation>프레임 속도</translation>
    </message>
    <message>
        <source>Frames only sample the motion: the rate never changes where a ball goes.</source>
        <translation>프레임은 움직임의 표본일 뿐이므로, 이 값을 바꿔도 공의 경로는 같습니다.</translation>
    </message>
    <message>
        <source>Speed limit</source>
        <translation>속력 제한</translation>
    </message>
    <message>
        <source>A ball that leaves an impact faster than this is slowed to it.</source>
        <translation>충돌 후 이보다 빠른 공은 이 속력으로 줄어듭니다.</translation>
    </message>
    <message>
        <source>When two balls meet, the heavier gives way less. It has no effect on a flight or against a wall.</source>
        <translation>두 공이 부딪히면 무거운 쪽이 덜 밀립니다. 비행이나 벽과의 충돌에는 영향이 없습니다.</translation>
    </message>
    <message>
        <source>Resistance</source>
        <translation>저항</translation>
    </message>
    <message>
        <source>Slows every ball at this rate, as felt or grass does on a table seen from above.</source>
        <translation>위에서 본 테이블의 천이나 잔디처럼 모든 공을 이 비율로 감속합니다.</translation>
    </message>
    <message>
        <source>Balls collide</source>
        <translation>공끼리 충돌</translation>
    </message>
    <message>
        <source>Without this, balls pass through each other.</source>
        <translation>끄면 공이 서로 통과합니다.</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>시드</translation>
    </message>
    <message>
        <source>Settles the angles and speeds that launchers pick. The same seed gives the same game.</source>
        <translation>발사기가 고르는 각도와 속력을 결정합니다. 시드가 같으면 같은 게임이 됩니다.</translation>
    </message>
    <message>
        <source>does not bounce</source>
        <translation>튀지 않음</translation>
    </message>
    <message>
        <source>returns %1% of the speed into the wall</source>
        <translation>벽으로 향한 속력의 %1%를 되돌림</translation>
    </message>
    <message>
        <source>keeps %1% of the speed along the wall</source>
        <translation>벽 방향 속력의 %1%를 유지</translation>
    </message>
    <message>
        <source>Takes the place of the world&apos;s value for a ball whose centre is inside.</source>
        <translation>중심이 안에 있는 공에는 월드의 값 대신 이 값을 씁니다.</translation>
    </message>
    <message>
        <source>One-way</source>
        <translation>일방통행</translation>
    </message>
    <message>
        <source>Balls pass the way that the chevrons point, and bounce off the side that has them.</source>
        <translation>공은 꺾쇠가 가리키는 방향으로 통과하고, 꺾쇠가 있는 쪽에서는 튕깁니다.</translation>
    </message>
    <message>
        <source>Hits to break</source>
        <translation>파괴 충돌 수</translation>
    </message>
    <message>
        <source>The wall is gone after this many impacts. With 0 it never breaks.</source>
        <translation>이 횟수만큼 충돌하면 벽이 사라집니다. 0이면 부서지지 않습니다.</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>점수</translation>
    </message>
    <message>
        <source>Added to the score at each impact.</source>
        <translation>충돌할 때마다 점수에 더해집니다.</translation>
    </message>
    <message>
        <source>A positive value turns clockwise.</source>
        <translation>양수이면 시계 방향으로 돕니다.</translation>
    </message>
    <message>
        <source>Motion</source>
        <translation>움직임</translation>
    </message>
    <message>
        <source>Spinners and shuttles move by themselves. The player works flippers and paddles.</source>
        <translation>회전체와 왕복체는 스스로 움직입니다. 플리퍼와 패들은 플레이어가 조작합니다.</translation>
    </message>
    <message>
        <source>Still</source>
        <translation>움직이지 않음</translation>
    </message>
    <message>
        <source>Spinner</source>
        <translation>회전체</translation>
    </message>
    <message>
        <source>Shuttle</source>
        <translation>왕복체</translation>
    </message>
    <message>
        <source>Flipper</source>
        <translation>플리퍼</translation>
    </message>
    <message>
        <source>Paddle</source>
        <translation>패들</translation>
    </message>
    <message>
        <source>Control</source>
        <translation>조작</translation>
    </message>
    <message>
        <source>The flipper is raised while this is held.</source>
        <translation>이것을 누르고 있는 동안 플리퍼가 올라갑니다.</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>왼쪽</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>오른쪽</translation>
    </message>
    <message>
        <source>Launch</source>
        <translation>발사</translation>
    </message>
    <message>
        <source>Pivot</source>
        <translation>회전축</translation>
    </message>
    <message>
        <source>Angle</source>
        <translation>각도</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>속력</translation>
    </message>
    <message>
        <source>How fast the flipper rises.</source>
        <translation>플리퍼가 올라가는 속력입니다.</translation>
    </message>
    <message>
        <source>Return</source>
        <translation>복귀</translation>
    </message>
    <message>
        <source>How fast the flipper falls back. Leave it empty to use its speed.</source>
        <translation>플리퍼가 내려오는 속력입니다. 비워 두면 올라가는 속력을 씁니다.</translation>
    </message>
    <message>
        <source>Offset</source>
        <translation>이동량</translation>
    </message>
    <message>
        <source>Shown in the zone.</source>
        <translation>영역 안에 표시됩니다.</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>종류</translation>
    </message>
    <message>
        <source>Goal</source>
        <translation>골</translation>
    </message>
    <message>
        <source>Drain</source>
        <translation>드레인</translation>
    </message>
    <message>
        <source>Field</source>
        <translation>필드</translation>
    </message>
    <message>
        <source>Added to the score when a ball enters.</source>
        <translation>공이 들어올 때 점수에 더해집니다.</translation>
    </message>
    <message>
        <source>A ball enters when its centre does.</source>
        <translation>공의 중심이 들어오면 들어온 것으로 봅니다.</translation>
    </message>
    <message>
        <source>Own gravity</source>
        <translation>자체 중력</translation>
    </message>
    <message>
        <source>Own resistance</source>
        <translation>자체 저항</translation>
    </message>
    <message>
        <source>Of each ball that is launched.</source>
        <translation>발사되는 각 공의 값입니다.</translation>
    </message>
    <message>
        <source>Each ball gets an angle from this range. 0 is right, and -90 is up.</source>
        <translation>각 공의 각도를 이 범위에서 고릅니다. 0은 오른쪽, -90은 위쪽입니다.</translation>
    </message>
    <message>
        <source>Trigger</source>
        <translation>발사 조건</translation>
    </message>
    <message>
        <source>When the next ball is launched.</source>
        <translation>다음 공을 언제 발사할지 정합니다.</translation>
    </message>
    <message>
        <source>Timer</source>
        <translation>타이머</translation>
    </message>
    <message>
        <source>Launch key</source>
        <translation>발사 키</translation>
    </message>
    <message>
        <source>No ball in play</source>
        <translation>남은 공이 없을 때</translation>
    </message>
    <message>
        <source>Balls</source>
        <translation>공 개수</translation>
    </message>
    <message>
        <source>How many it launches. A scene holds 1,000,000 balls in all.</source>
        <translation>발사할 공의 수입니다. 한 장면에는 공이 모두 1,000,000개까지 들어갑니다.</translation>
    </message>
    <message>
        <source>Interval</source>
        <translation>간격</translation>
    </message>
    <message>
        <source>The least time between two balls.</source>
        <translation>두 공 사이의 최소 시간입니다.</translation>
    </message>
    <message>
        <source>Prefab</source>
        <translation>프리팹</translation>
    </message>
    <message>
        <source>All copies of a prefab change together. Type here to rename it.</source>
        <translation>한 프리팹의 사본은 모두 함께 바뀝니다. 여기에 입력하면 이름이 바뀝니다.</translation>
    </message>
    <message>
        <source>Where this copy is. The others stay.</source>
        <translation>이 사본의 위치입니다. 다른 사본은 그대로 있습니다.</translation>
    </message>
    <message>
        <source>Turn</source>
        <translation>회전</translation>
    </message>
    <message>
        <source>Scale</source>
        <translation>크기 조절</translation>
    </message>
    <message>
        <source>Of this copy, against the prefab&apos;s own size.</source>
        <translation>프리팹의 원래 크기에 대한 이 사본의 크기입니다.</translation>
    </message>
    <message>
        <source>Mirrored</source>
        <translation>좌우 반전</translation>
    </message>
    <message>
        <source>Swaps this copy&apos;s left and right.</source>
        <translation>이 사본의 왼쪽과 오른쪽을 바꿉니다.</translation>
    </message>
    <message>
        <source>Stretch</source>
        <translation>늘이기</translation>
    </message>
    <message>
        <source>Its width against its height. At 100 it has the prefab&apos;s own proportions.</source>
        <translation>높이에 대한 너비입니다. 100이면 프리팹의 원래 비율입니다.</translation>
    </message>
    <message>
        <source>Nudge left</source>
        <translation>왼쪽으로 흔들기</translation>
    </message>
    <message>
        <source>Nudge right</source>
        <translation>오른쪽으로 흔들기</translation>
    </message>
    <message>
        <source>Action</source>
        <translation>동작</translation>
    </message>
    <message>
        <source>Sensor</source>
        <translation>센서</translation>
    </message>
    <message>
        <source>Plunger</source>
        <translation>플런저</translation>
    </message>
    <message>
        <source>A rule</source>
        <translation>규칙</translation>
    </message>
    <message>
        <source>Enabled</source>
        <translation>켜짐</translation>
    </message>
    <message>
        <source>Without this, it is out of play until a rule enables it.</source>
        <translation>끄면 규칙이 켜 줄 때까지 게임에서 빠집니다.</translation>
    </message>
    <message>
        <source>Disabled</source>
        <translation>꺼짐</translation>
    </message>
    <message>
        <source>Decks</source>
        <translation>층</translation>
    </message>
    <message>
        <source>Its height levels, such as 1 or 0, 2-4. Only the balls on one of them meet it.</source>
        <translation>놓인 높이입니다. 예: 1 또는 0, 2-4. 그중 한 층에 있는 공만 여기에 닿습니다.</translation>
    </message>
    <message>
        <source>Conveyor</source>
        <translation>컨베이어</translation>
    </message>
    <message>
        <source>The surface moves at this speed in the direction drawn, or clockwise round a circle. A negative value turns it round. It carries a ball only where their friction is under 1.</source>
        <translation>표면이 그린 방향으로, 원에서는 시계 방향으로 이 속력만큼 움직입니다. 음수이면 반대로 움직입니다. 마찰이 1보다 작아야 공을 실어 나릅니다.</translation>
    </message>
    <message>
        <source>The point that it turns about.</source>
        <translation>회전의 중심이 되는 점입니다.</translation>
    </message>
    <message>
        <source>From where it is drawn to the end of its track.</source>
        <translation>그려진 자리에서 경로 끝까지의 거리입니다.</translation>
    </message>
    <message>
        <source>How fast it travels.</source>
        <translation>이동하는 속력입니다.</translation>
    </message>
    <message>
        <source>Deck</source>
        <translation>층</translation>
    </message>
    <message>
        <source>The height level where it starts, from 0 to 31. It meets only what is on the same deck.</source>
        <translation>공이 시작하는 높이로, 0부터 31까지입니다. 같은 층에 있는 것에만 닿습니다.</translation>
    </message>
    <message>
        <source>Min speed</source>
        <translation>최저 속력</translation>
    </message>
    <message>
        <source>A ball that leaves an impact slower than this is sped up to it.</source>
        <translation>충돌 뒤 이보다 느린 공은 이 속력까지 빨라집니다.</translation>
    </message>
    <message>
        <source>Max speed</source>
        <translation>최고 속력</translation>
    </message>
    <message>
        <source>Min angle</source>
        <translation>최소 각도</translation>
    </message>
    <message>
        <source>A ball that leaves an impact flatter than this is turned to it, so that it cannot go from side to side for ever.</source>
        <translation>충돌 뒤 이보다 수평에 가까운 공은 이 각도로 꺾여, 좌우로만 끝없이 오가지 않습니다.</translation>
    </message>
    <message>
        <source>Max putt</source>
        <translation>최대 퍼팅</translation>
    </message>
    <message>
        <source>The speed of the hardest putt. With 0 the player cannot putt this ball.</source>
        <translation>가장 센 퍼팅의 속력입니다. 0이면 플레이어가 이 공을 칠 수 없습니다.</translation>
    </message>
    <message>
        <source>not set</source>
        <translation>지정 안 함</translation>
    </message>
    <message>
        <source>A goal or a drain removes a ball whose centre enters. A field changes how it moves. A sensor only scores, and sets off rules.</source>
        <translation>골과 드레인은 중심이 들어온 공을 없앱니다. 필드는 공의 움직임을 바꿉니다. 센서는 점수를 주고 규칙을 실행하기만 합니다.</translation>
    </message>
    <message>
        <source>Capture</source>
        <translation>포획 속력</translation>
    </message>
    <message>
        <source>A ball enters only once it is inside and no faster than this, so a hard putt runs over a cup.</source>
        <translation>공이 안에 있고 이 속력 이하일 때만 들어온 것으로 칩니다. 그래서 센 퍼팅은 컵을 지나칩니다.</translation>
    </message>
    <message>
        <source>any speed</source>
        <translation>속력 무관</translation>
    </message>
    <message>
        <source>Pull</source>
        <translation>인력</translation>
    </message>
    <message>
        <source>Makes a magnet: an acceleration towards the zone&apos;s centre, added to gravity. A negative value repels.</source>
        <translation>자석을 만듭니다. 영역의 중심을 향하는 가속도로, 중력에 더해집니다. 음수이면 밀어냅니다.</translation>
    </message>
    <message>
        <source>Each ball gets a speed from this range. A plunger&apos;s rises through it while the key is held.</source>
        <translation>공마다 이 범위에서 속력이 정해집니다. 플런저는 키를 누르고 있는 동안 이 범위 안에서 속력이 올라갑니다.</translation>
    </message>
    <message>
        <source>Player aims</source>
        <translation>플레이어 조준</translation>
    </message>
    <message>
        <source>The player points it, within its range of angles.</source>
        <translation>플레이어가 각도 범위 안에서 방향을 정합니다.</translation>
    </message>
    <message>
        <source>Charge</source>
        <translation>충전 시간</translation>
    </message>
    <message>
        <source>How long the key must be held for the plunger&apos;s highest speed.</source>
        <translation>플런저가 최고 속력을 내려면 키를 누르고 있어야 하는 시간입니다.</translation>
    </message>
    <message>
        <source>Max in play</source>
        <translation>동시 공 수</translation>
    </message>
    <message>
        <source>It waits while so many of its balls are in play.</source>
        <translation>여기서 발사한 공이 이만큼 게임 중이면 기다립니다.</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>제목</translation>
    </message>
    <message>
        <source>What a player sees as the name of this level.</source>
        <translation>플레이어에게 보이는 이 레벨의 이름입니다.</translation>
    </message>
    <message>
        <source>Help</source>
        <translation>도움말</translation>
    </message>
    <message>
        <source>A sentence or two that tell a player what to do.</source>
        <translation>플레이어에게 할 일을 알려 주는 한두 문장입니다.</translation>
    </message>
    <message>
        <source>Par</source>
        <translation>파</translation>
    </message>
    <message>
        <source>How many putts a good player needs.</source>
        <translation>잘하는 플레이어에게 필요한 퍼팅 수입니다.</translation>
    </message>
    <message>
        <source>Next level</source>
        <translation>다음 레벨</translation>
    </message>
    <message>
        <source>The scene that follows a win, as a path from this scene&apos;s folder.</source>
        <translation>이기면 이어지는 장면으로, 이 장면의 폴더를 기준으로 한 경로입니다.</translation>
    </message>
    <message>
        <source>no limit</source>
        <translation>제한 없음</translation>
    </message>
    <message>
        <source>Of each hit on what is made of it.</source>
        <translation>이 재질로 된 것에 부딪힐 때마다 나는 소리입니다.</translation>
    </message>
    <message>
        <source>Slate</source>
        <translation>석판</translation>
    </message>
    <message>
        <source>Neon</source>
        <translation>네온</translation>
    </message>
    <message>
        <source>Parlour</source>
        <translation>오락실</translation>
    </message>
    <message>
        <source>Garden</source>
        <translation>정원</translation>
    </message>
    <message>
        <source>Paper</source>
        <translation>종이</translation>
    </message>
    <message>
        <source>Candy</source>
        <translation>사탕</translation>
    </message>
    <message>
        <source>A named colour follows the theme. Automatic leaves it to the material or the theme.</source>
        <translation>이름이 있는 색은 테마를 따릅니다. 자동이면 재질이나 테마가 정합니다.</translation>
    </message>
    <message>
        <source>automatic</source>
        <translation>자동</translation>
    </message>
    <message>
        <source>Fill</source>
        <translation>채우기</translation>
    </message>
    <message>
        <source>Outline</source>
        <translation>윤곽</translation>
    </message>
    <message>
        <source>Line width</source>
        <translation>선 굵기</translation>
    </message>
    <message>
        <source>The width of the outline.</source>
        <translation>윤곽선의 굵기입니다.</translation>
    </message>
    <message>
        <source>Glow</source>
        <translation>빛 번짐</translation>
    </message>
    <message>
        <source>Opacity</source>
        <translation>불투명도</translation>
    </message>
    <message>
        <source>From 0, which is clear, to 1.</source>
        <translation>0(투명)부터 1까지입니다.</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>그림</translation>
    </message>
    <message>
        <source>A file that is stretched over the shape.</source>
        <translation>도형에 맞게 늘여서 입히는 파일입니다.</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>글자</translation>
    </message>
    <message>
        <source>It is fitted into the shape. A counter&apos;s name in braces shows its value, as in Score {score}.</source>
        <translation>도형에 맞춰 들어갑니다. 점수 {score}처럼 카운터 이름을 중괄호에 넣으면 그 값이 표시됩니다.</translation>
    </message>
    <message>
        <source>Ink</source>
        <translation>글자색</translation>
    </message>
    <message>
        <source>The colour of the text.</source>
        <translation>글자의 색입니다.</translation>
    </message>
    <message>
        <source>Align</source>
        <translation>정렬</translation>
    </message>
    <message>
        <source>Where the text stands in the shape.</source>
        <translation>도형 안에서 글자가 놓이는 자리입니다.</translation>
    </message>
    <message>
        <source>Tilt</source>
        <translation>기울기</translation>
    </message>
    <message>
        <source>Of the picture and the text. A positive value turns clockwise.</source>
        <translation>그림과 글자의 기울기입니다. 양수는 시계 방향입니다.</translation>
    </message>
    <message>
        <source>Trail</source>
        <translation>꼬리</translation>
    </message>
    <message>
        <source>How long the trail of a ball lasts. With 0 it has none.</source>
        <translation>공의 꼬리가 남는 시간입니다. 0이면 남지 않습니다.</translation>
    </message>
    <message>
        <source>Sound</source>
        <translation>소리</translation>
    </message>
    <message>
        <source>Invisible</source>
        <translation>보이지 않음</translation>
    </message>
    <message>
        <source>A player does not see it, though it acts and sounds as ever.</source>
        <translation>플레이어에게 보이지 않지만 동작과 소리는 그대로입니다.</translation>
    </message>
    <message>
        <source>On top</source>
        <translation>위에 놓기</translation>
    </message>
    <message>
        <source>It lies over the walls and balls of its deck, and not under them.</source>
        <translation>같은 층의 벽과 공 아래가 아니라 위에 놓입니다.</translation>
    </message>
    <message>
        <source>The circle&apos;s radius.</source>
        <translation>원의 반지름입니다.</translation>
    </message>
    <message>
        <source>Follows</source>
        <translation>따라갈 대상</translation>
    </message>
    <message>
        <source>A moving wall or zone, whose motion it shares.</source>
        <translation>함께 움직일 벽이나 영역입니다.</translation>
    </message>
    <message>
        <source>Shown with</source>
        <translation>표시 조건</translation>
    </message>
    <message>
        <source>It shows only while this is enabled and unbroken.</source>
        <translation>이것이 켜져 있고 깨지지 않은 동안에만 보입니다.</translation>
    </message>
    <message>
        <source>Hidden with</source>
        <translation>숨김 조건</translation>
    </message>
    <message>
        <source>It hides while this is enabled and unbroken.</source>
        <translation>이것이 켜져 있고 깨지지 않은 동안에는 숨습니다.</translation>
    </message>
    <message>
        <source>It is painted with the lowest of these height levels.</source>
        <translation>이 가운데 가장 낮은 층과 함께 그려집니다.</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>테마</translation>
    </message>
    <message>
        <source>It gives the level its colours and its style.</source>
        <translation>레벨의 색과 분위기를 정합니다.</translation>
    </message>
    <message>
        <source>Backdrop</source>
        <translation>배경</translation>
    </message>
    <message>
        <source>The colour of all that lies behind the level.</source>
        <translation>레벨 뒤에 깔리는 색입니다.</translation>
    </message>
    <message>
        <source>A file that is shown behind the level.</source>
        <translation>레벨 뒤에 표시되는 파일입니다.</translation>
    </message>
    <message>
        <source>Follow</source>
        <translation>따라가기</translation>
    </message>
    <message>
        <source>The view follows the ball, and its shorter side spans this much. Leave it empty to show the whole level.</source>
        <translation>화면이 공을 따라가며, 짧은 변이 이 길이만큼을 담습니다. 비워 두면 레벨 전체를 보여 줍니다.</translation>
    </message>
    <message>
        <source>whole level</source>
        <translation>레벨 전체</translation>
    </message>
    <message>
        <source>Of each hit. A harder hit is louder.</source>
        <translation>부딪힐 때마다 나는 소리입니다. 세게 부딪힐수록 큽니다.</translation>
    </message>
    <message>
        <source>Of each hit on a ball, or on a plain wall that has no sound of its own.</source>
        <translation>다른 공이나, 자기 소리가 없는 보통 벽에 부딪힐 때 나는 소리입니다.</translation>
    </message>
    <message>
        <source>Of each ball that enters.</source>
        <translation>공이 들어올 때마다 나는 소리입니다.</translation>
    </message>
    <message>
        <source>Of each launch.</source>
        <translation>발사할 때마다 나는 소리입니다.</translation>
    </message>
    <message>
        <source>Delay</source>
        <translation>지연</translation>
    </message>
    <message>
        <source>It fires nothing before this time of the game.</source>
        <translation>게임의 이 시각 전에는 발사하지 않습니다.</translation>
    </message>
</context>
<context>
    <name>Publishing</name>
    <message>
        <source>%1 is damaged</source>
        <translation>%1이(가) 손상되었습니다</translation>
    </message>
    <message>
        <source>With %1, the pictures and sounds are larger than the limit of %2 MB</source>
        <translation>%1을(를) 더하면 그림과 소리가 한도인 %2 MB를 넘습니다</translation>
    </message>
    <message>
        <source>This Carom cannot publish, since it was built without its WebAssembly module. Build it with ./run, or install %1 and configure it with -DCAROM_BUILD_WEB=ON.</source>
        <translation>이 Carom은 WebAssembly 모듈 없이 빌드되어 게시할 수 없습니다. ./run으로 빌드하거나, %1을(를) 설치하고 -DCAROM_BUILD_WEB=ON으로 구성하세요.</translation>
    </message>
    <message>
        <source>%1 is a part of the game. Choose another name.</source>
        <translation>%1은(는) 게임의 일부입니다. 다른 이름을 고르세요.</translation>
    </message>
</context>
<context>
    <name>QDockWidget</name>
    <message>
        <source>Close</source>
        <translation>닫기</translation>
    </message>
</context>
<context>
    <name>QObject</name>
    <message>
        <source>Before an edit: grey walls stand where they stood at this time</source>
        <translation>편집 전: 회색 벽은 이 시점의 벽 위치입니다</translation>
    </message>
    <message>
        <source>Zoom &amp;In</source>
        <translation>확대(&amp;I)</translation>
    </message>
    <message>
        <source>Zoom &amp;Out</source>
        <translation>축소(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Actual Size</source>
        <translation>실제 크기(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Fit Scene</source>
        <translation>장면에 맞추기(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Grid</source>
        <translation>격자(&amp;G)</translation>
    </message>
    <message>
        <source>&amp;Trails</source>
        <translation>궤적(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Velocity Arrows</source>
        <translation>속도 화살표(&amp;V)</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>테마</translation>
    </message>
    <message>
        <source>&amp;System</source>
        <translation>시스템 설정(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Light</source>
        <translation>밝게(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Dark</source>
        <translation>어둡게(&amp;D)</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>언어 (Language)</translation>
    </message>
    <message>
        <source>&amp;Find Command...</source>
        <translation>명령 찾기(&amp;F)...</translation>
    </message>
    <message>
        <source>&amp;About Carom</source>
        <translation>Carom 정보(&amp;A)</translation>
    </message>
    <message>
        <source>About Carom</source>
        <translation>Carom 정보</translation>
    </message>
    <message>
        <source>Carom %1

A level editor and exact simulator for 2D bounce games.</source>
        <translation>Carom %1

2D 바운스 게임을 위한 레벨 편집기이자 정확한 시뮬레이터입니다.</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>실행 취소(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>다시 실행(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Undo %1</source>
        <translation>%1 실행 취소(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Redo %1</source>
        <translation>%1 다시 실행(&amp;R)</translation>
    </message>
    <message>
        <source>Cancel Drawing</source>
        <translation>그리기 취소</translation>
    </message>
    <message>
        <source>Reload</source>
        <translation>다시 불러오기</translation>
    </message>
    <message>
        <source>Shows the file as it is now. Undo brings your version back.</source>
        <translation>파일의 현재 내용을 보여 줍니다. 실행 취소하면 내 버전으로 돌아갑니다.</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>닫기</translation>
    </message>
    <message>
        <source>Hides this notice.</source>
        <translation>이 알림을 숨깁니다.</translation>
    </message>
    <message>
        <source>Another program has changed &quot;%1&quot;.</source>
        <translation>다른 프로그램이 &quot;%1&quot; 파일을 변경했습니다.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is no longer on disk.</source>
        <translation>&quot;%1&quot; 파일이 디스크에 없습니다.</translation>
    </message>
    <message>
        <source>Autosave is failing, so save often. %1</source>
        <translation>자동 저장이 되지 않으니 자주 저장하세요. %1</translation>
    </message>
    <message>
        <source>A calculation has failed. The level is unharmed. %1</source>
        <translation>계산에 실패했습니다. 레벨은 그대로입니다. %1</translation>
    </message>
    <message>
        <source>&amp;Nodes</source>
        <translation>노드(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Add Node</source>
        <translation>노드 추가(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Round Corners…</source>
        <translation>모서리 둥글리기(&amp;R)…</translation>
    </message>
    <message>
        <source>&amp;Split Wall</source>
        <translation>벽 나누기(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Join Walls</source>
        <translation>벽 잇기(&amp;J)</translation>
    </message>
    <message>
        <source>&amp;Type Values…</source>
        <translation>값 입력(&amp;T)…</translation>
    </message>
    <message>
        <source>Start drawing, or click a node or a piece with the Nodes tool first.</source>
        <translation>먼저 그리기를 시작하거나, 노드 도구로 노드나 구간을 클릭하세요.</translation>
    </message>
    <message>
        <source>Mirror &amp;Left and Right</source>
        <translation>좌우 대칭(&amp;L)</translation>
    </message>
    <message>
        <source>Mirror &amp;Top and Bottom</source>
        <translation>상하 대칭(&amp;T)</translation>
    </message>
    <message>
        <source>Goal</source>
        <translation>골</translation>
    </message>
    <message>
        <source>Drain</source>
        <translation>드레인</translation>
    </message>
    <message>
        <source>Field</source>
        <translation>필드</translation>
    </message>
    <message>
        <source>Select Si&amp;milar</source>
        <translation>비슷한 것 선택(&amp;M)</translation>
    </message>
    <message>
        <source>Selected: %1</source>
        <translation>선택됨: %1</translation>
    </message>
    <message>
        <source>Select Same &amp;Material</source>
        <translation>같은 재질 선택(&amp;M)</translation>
    </message>
    <message>
        <source>Select a wall or a ball first.</source>
        <translation>먼저 벽이나 공을 선택하세요.</translation>
    </message>
    <message>
        <source>Select Same &amp;Kind</source>
        <translation>같은 종류 선택(&amp;K)</translation>
    </message>
    <message>
        <source>Select something first.</source>
        <translation>먼저 무엇이든 선택하세요.</translation>
    </message>
    <message>
        <source>Select Same &amp;Prefab</source>
        <translation>같은 프리팹 선택(&amp;P)</translation>
    </message>
    <message>
        <source>Select a linked copy first.</source>
        <translation>먼저 연결된 사본을 선택하세요.</translation>
    </message>
    <message>
        <source>&amp;Manual</source>
        <translation>설명서(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Shortcuts</source>
        <translation>단축키(&amp;S)</translation>
    </message>
    <message>
        <source>First S&amp;creen</source>
        <translation>첫 화면(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;New</source>
        <translation>새로 만들기(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Empty Level</source>
        <translation>빈 레벨(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Pinball Cabinet</source>
        <translation>핀볼 캐비닛(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Breakout Court</source>
        <translation>벽돌 깨기 판(&amp;B)</translation>
    </message>
    <message>
        <source>&amp;Minigolf Hole</source>
        <translation>미니 골프 홀(&amp;M)</translation>
    </message>
    <message>
        <source>P&amp;ool Table</source>
        <translation>포켓볼 테이블(&amp;O)</translation>
    </message>
    <message>
        <source>P&amp;achinko Board</source>
        <translation>파친코 판(&amp;A)</translation>
    </message>
    <message>
        <source>Selection only</source>
        <translation>선택한 것만</translation>
    </message>
    <message>
        <source>deck %1</source>
        <translation>%1층</translation>
    </message>
    <message>
        <source>decks %1</source>
        <translation>%1층</translation>
    </message>
    <message>
        <source>Sensor</source>
        <translation>센서</translation>
    </message>
    <message>
        <source>Magnet</source>
        <translation>자석</translation>
    </message>
    <message>
        <source>Decks</source>
        <translation>층</translation>
    </message>
    <message>
        <source>Show &amp;Next Deck</source>
        <translation>다음 층 보기(&amp;N)</translation>
    </message>
    <message>
        <source>Show &amp;All Decks</source>
        <translation>모든 층 보기(&amp;A)</translation>
    </message>
    <message>
        <source>Show Deck %1</source>
        <translation>%1층 보기</translation>
    </message>
    <message>
        <source>Deck %1: new objects go here. %2 shows all decks.</source>
        <translation>%1층: 새 개체는 이 층에 놓입니다. 모든 층 보기: %2</translation>
    </message>
    <message>
        <source>Change Theme</source>
        <translation>테마 바꾸기</translation>
    </message>
    <message>
        <source>&amp;Use the Theme&apos;s Colours</source>
        <translation>테마 색 쓰기(&amp;U)</translation>
    </message>
    <message>
        <source>All these colours follow the theme already.</source>
        <translation>이미 모든 색이 테마를 따릅니다.</translation>
    </message>
    <message>
        <source>Use the Theme&apos;s Colours</source>
        <translation>테마 색 쓰기</translation>
    </message>
    <message>
        <source>Swaps the own colours of the selection, or of the whole level, for the theme&apos;s.</source>
        <translation>선택한 것이나 레벨 전체에 직접 지정한 색을 테마의 색으로 바꿉니다.</translation>
    </message>
    <message>
        <source>Level Theme</source>
        <translation>레벨 테마</translation>
    </message>
    <message>
        <source>Is &quot;%1&quot; art that players see, or a picture to trace over?</source>
        <translation>&quot;%1&quot; 파일을 플레이어가 보는 장식으로 넣을까요, 따라 그릴 밑그림으로 쓸까요?</translation>
    </message>
    <message>
        <source>Add as &amp;Art</source>
        <translation>장식으로 추가(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Trace Over It</source>
        <translation>따라 그리기(&amp;T)</translation>
    </message>
    <message>
        <source>The sound %1 is missing.</source>
        <translation>소리 파일이 없습니다: %1</translation>
    </message>
    <message>
        <source>There is no sound device.</source>
        <translation>소리 장치가 없습니다.</translation>
    </message>
    <message>
        <source>%1 is not a WAV, Ogg or MP3 sound.</source>
        <translation>%1 파일은 WAV, Ogg, MP3 소리가 아닙니다.</translation>
    </message>
    <message>
        <source>There is no file &quot;%1&quot;.</source>
        <translation>&quot;%1&quot; 파일이 없습니다.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has %2 × %3 pixels, and the limit is %4 million.</source>
        <translation>&quot;%1&quot;의 크기는 %2 × %3픽셀이며, 한도는 %4메가픽셀입니다.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot be read: %2.</source>
        <translation>&quot;%1&quot; 파일을 읽을 수 없습니다: %2.</translation>
    </message>
    <message>
        <source>Images (%1);;All files (*)</source>
        <translation>이미지 (%1);;모든 파일 (*)</translation>
    </message>
    <message>
        <source>Finishe&amp;d Look</source>
        <translation>완성된 모습(&amp;D)</translation>
    </message>
    <message>
        <source>Theme Gallery...</source>
        <translation>테마 갤러리...</translation>
    </message>
</context>
<context>
    <name>RadiusDrag</name>
    <message>
        <source>Resize Circle</source>
        <translation>원 크기 조절</translation>
    </message>
    <message>
        <source>Ctrl inverts snapping. Esc cancels.</source>
        <translation>Ctrl: 스냅 반전. Esc: 취소.</translation>
    </message>
    <message>
        <source>radius %1</source>
        <translation>반지름 %1</translation>
    </message>
</context>
<context>
    <name>Recovery</name>
    <message>
        <source>Carom ended before &quot;%1&quot; was saved.

Recover the work as it was at %2?</source>
        <translation>&quot;%1&quot;을(를) 저장하기 전에 Carom이 종료되었습니다.

%2 시점의 작업을 복구할까요?</translation>
    </message>
    <message>
        <source>&amp;Recover</source>
        <translation>복구(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Discard</source>
        <translation>버리기(&amp;D)</translation>
    </message>
    <message>
        <source>Ask &amp;Next Time</source>
        <translation>다음에 묻기(&amp;N)</translation>
    </message>
</context>
<context>
    <name>RecoveryCopy</name>
    <message>
        <source>Cannot write to %1.</source>
        <translation>%1에 쓸 수 없습니다.</translation>
    </message>
</context>
<context>
    <name>RectangleTool</name>
    <message>
        <source>Drag from corner to corner, or click each.</source>
        <translation>모서리에서 모서리까지 드래그하거나 각각 클릭하세요.</translation>
    </message>
    <message>
        <source>Draw Rectangle</source>
        <translation>사각형 그리기</translation>
    </message>
    <message>
        <source>Place the opposite corner, or type the size. Shift makes a square. Ctrl inverts snapping. Esc cancels.</source>
        <translation>맞은편 모서리를 놓거나 크기를 입력하세요. Shift: 정사각형. Ctrl: 스냅 반전. Esc: 취소.</translation>
    </message>
</context>
<context>
    <name>RuleArrows</name>
    <message>
        <source>Rules: %1. Ctrl+Shift+R edits them.</source>
        <translation>규칙 %1개. Ctrl+Shift+R: 편집.</translation>
    </message>
</context>
<context>
    <name>RuleQuestions</name>
    <message>
        <source>The group that it is copied, switched and deleted with</source>
        <translation>함께 복사, 전환, 삭제될 그룹</translation>
    </message>
    <message>
        <source>the whole level</source>
        <translation>레벨 전체</translation>
    </message>
    <message>
        <source>What the rule watches</source>
        <translation>규칙이 지켜볼 대상</translation>
    </message>
    <message>
        <source>One ball, or those of a launcher or a group</source>
        <translation>공 하나, 또는 발사기나 그룹의 공</translation>
    </message>
    <message>
        <source>Seconds between firings</source>
        <translation>실행 간격(초)</translation>
    </message>
    <message>
        <source>The counter to test</source>
        <translation>검사할 카운터</translation>
    </message>
    <message>
        <source>A number, or another counter</source>
        <translation>숫자 또는 다른 카운터</translation>
    </message>
    <message>
        <source>=  is</source>
        <translation>=  같음</translation>
    </message>
    <message>
        <source>≠  is not</source>
        <translation>≠  다름</translation>
    </message>
    <message>
        <source>&lt;  is below</source>
        <translation>&lt;  미만</translation>
    </message>
    <message>
        <source>≤  is at most</source>
        <translation>≤  이하</translation>
    </message>
    <message>
        <source>&gt;  is above</source>
        <translation>&gt;  초과</translation>
    </message>
    <message>
        <source>≥  is at least</source>
        <translation>≥  이상</translation>
    </message>
    <message>
        <source>One ball, or those of a zone, a launcher or a group</source>
        <translation>공 하나, 또는 영역, 발사기, 그룹의 공</translation>
    </message>
    <message>
        <source>What the action works on</source>
        <translation>동작의 대상</translation>
    </message>
    <message>
        <source>The counter to change</source>
        <translation>바꿀 카운터</translation>
    </message>
    <message>
        <source>A number, which may be negative</source>
        <translation>숫자(음수 가능)</translation>
    </message>
    <message>
        <source>A deck from 0 to 31</source>
        <translation>0부터 31까지의 층</translation>
    </message>
    <message>
        <source>A point, or a zone&apos;s centre</source>
        <translation>점 또는 영역의 중심</translation>
    </message>
    <message>
        <source>A velocity, in units a second</source>
        <translation>속도(단위/초)</translation>
    </message>
    <message>
        <source>Degrees to turn its velocity by, clockwise</source>
        <translation>속도를 시계 방향으로 돌릴 각도</translation>
    </message>
    <message>
        <source>The wall or zone that carries it</source>
        <translation>공을 싣고 움직일 벽이나 영역</translation>
    </message>
    <message>
        <source>in place</source>
        <translation>제자리에</translation>
    </message>
    <message>
        <source>Not locked: it still counts as in play</source>
        <translation>잠그지 않음: 경기 중인 공으로 셈</translation>
    </message>
    <message>
        <source>Locked: the game goes on without it</source>
        <translation>잠금: 이 공 없이 게임이 계속됨</translation>
    </message>
    <message>
        <source>Seconds from the event</source>
        <translation>이벤트 뒤 기다릴 시간(초)</translation>
    </message>
</context>
<context>
    <name>RuleWords</name>
    <message>
        <source>When the game starts</source>
        <translation>게임 시작 시</translation>
    </message>
    <message>
        <source>When %1 is hit</source>
        <translation>%1 충돌 시</translation>
    </message>
    <message>
        <source>When %1 is broken</source>
        <translation>%1 파괴 시</translation>
    </message>
    <message>
        <source>When %1 is entered</source>
        <translation>%1 진입 시</translation>
    </message>
    <message>
        <source>When %1 is left</source>
        <translation>%1 이탈 시</translation>
    </message>
    <message>
        <source>When %1 is cleared</source>
        <translation>%1 클리어 시</translation>
    </message>
    <message>
        <source>When %1 fires</source>
        <translation>%1 발사 시</translation>
    </message>
    <message>
        <source>When %1 is putted</source>
        <translation>%1 퍼팅 시</translation>
    </message>
    <message>
        <source>When all balls have stopped</source>
        <translation>모든 공이 멈췄을 때</translation>
    </message>
    <message>
        <source>When the last ball is gone</source>
        <translation>마지막 공이 사라졌을 때</translation>
    </message>
    <message>
        <source>When %1 is pressed</source>
        <translation>%1 누를 때</translation>
    </message>
    <message>
        <source>When %1 is released</source>
        <translation>%1 뗄 때</translation>
    </message>
    <message>
        <source>Every %1 s</source>
        <translation>%1초마다</translation>
    </message>
    <message>
        <source>When %1 changes</source>
        <translation>%1 값이 바뀔 때</translation>
    </message>
    <message>
        <source>enable %1</source>
        <translation>%1 켜기</translation>
    </message>
    <message>
        <source>disable %1</source>
        <translation>%1 끄기</translation>
    </message>
    <message>
        <source>toggle %1</source>
        <translation>%1 전환</translation>
    </message>
    <message>
        <source>reset %1</source>
        <translation>%1 초기화</translation>
    </message>
    <message>
        <source>set %1 to %2</source>
        <translation>%1 값을 %2에 맞추기</translation>
    </message>
    <message>
        <source>add %2 to %1</source>
        <translation>%1에 %2 더하기</translation>
    </message>
    <message>
        <source>launch a ball from %1</source>
        <translation>%1에서 공 발사</translation>
    </message>
    <message>
        <source>place %1 at %2</source>
        <translation>%2에 %1 놓기</translation>
    </message>
    <message>
        <source>hold %1</source>
        <translation>%1 붙잡기</translation>
    </message>
    <message>
        <source>throw %1 at velocity %2</source>
        <translation>%2 속도로 %1 던지기</translation>
    </message>
    <message>
        <source>push %1 by velocity %2</source>
        <translation>%2 속도만큼 %1 밀기</translation>
    </message>
    <message>
        <source>move %1 to deck %2</source>
        <translation>%2층으로 %1 옮기기</translation>
    </message>
    <message>
        <source>remove %1 from play</source>
        <translation>게임에서 %1 빼기</translation>
    </message>
    <message>
        <source>win the game</source>
        <translation>게임 승리</translation>
    </message>
    <message>
        <source>lose the game</source>
        <translation>게임 패배</translation>
    </message>
    <message>
        <source>enable</source>
        <translation>켜기</translation>
    </message>
    <message>
        <source>disable</source>
        <translation>끄기</translation>
    </message>
    <message>
        <source>toggle</source>
        <translation>전환</translation>
    </message>
    <message>
        <source>reset</source>
        <translation>초기화</translation>
    </message>
    <message>
        <source>set</source>
        <translation>설정</translation>
    </message>
    <message>
        <source>add</source>
        <translation>더하기</translation>
    </message>
    <message>
        <source>launch</source>
        <translation>발사</translation>
    </message>
    <message>
        <source>place</source>
        <translation>놓기</translation>
    </message>
    <message>
        <source>hold</source>
        <translation>붙잡기</translation>
    </message>
    <message>
        <source>throw</source>
        <translation>던지기</translation>
    </message>
    <message>
        <source>push</source>
        <translation>밀기</translation>
    </message>
    <message>
        <source>change deck</source>
        <translation>층 바꾸기</translation>
    </message>
    <message>
        <source>remove</source>
        <translation>빼기</translation>
    </message>
    <message>
        <source>win</source>
        <translation>승리</translation>
    </message>
    <message>
        <source>lose</source>
        <translation>패배</translation>
    </message>
    <message>
        <source>the Left control</source>
        <translation>왼쪽 조작</translation>
    </message>
    <message>
        <source>the Right control</source>
        <translation>오른쪽 조작</translation>
    </message>
    <message>
        <source>the Launch control</source>
        <translation>발사 조작</translation>
    </message>
    <message>
        <source>the Nudge left control</source>
        <translation>왼쪽 흔들기 조작</translation>
    </message>
    <message>
        <source>the Nudge right control</source>
        <translation>오른쪽 흔들기 조작</translation>
    </message>
    <message>
        <source>the Action control</source>
        <translation>동작 조작</translation>
    </message>
    <message>
        <source>all balls</source>
        <translation>모든 공</translation>
    </message>
    <message>
        <source>its last putt or start</source>
        <translation>마지막 퍼팅 또는 시작 위치</translation>
    </message>
    <message>
        <source>the balls in %1</source>
        <translation>%1 안의 공</translation>
    </message>
    <message>
        <source>the balls of %1</source>
        <translation>%1의 공</translation>
    </message>
    <message>
        <source>once all balls stop</source>
        <translation>모든 공이 멈추면</translation>
    </message>
    <message>
        <source>once the last ball is gone</source>
        <translation>마지막 공이 사라지면</translation>
    </message>
    <message>
        <source>now</source>
        <translation>바로</translation>
    </message>
    <message>
        <source>after %1 s</source>
        <translation>%1초 뒤</translation>
    </message>
    <message>
        <source>any wall</source>
        <translation>아무 벽</translation>
    </message>
    <message>
        <source>any zone</source>
        <translation>아무 영역</translation>
    </message>
    <message>
        <source>any group</source>
        <translation>아무 그룹</translation>
    </message>
    <message>
        <source>any launcher</source>
        <translation>아무 발사기</translation>
    </message>
    <message>
        <source>any ball</source>
        <translation>아무 공</translation>
    </message>
    <message>
        <source>any control</source>
        <translation>아무 조작</translation>
    </message>
    <message>
        <source>any counter</source>
        <translation>아무 카운터</translation>
    </message>
    <message>
        <source>anything</source>
        <translation>아무 개체</translation>
    </message>
    <message>
        <source>that wall</source>
        <translation>그 벽</translation>
    </message>
    <message>
        <source>that zone</source>
        <translation>그 영역</translation>
    </message>
    <message>
        <source>the ball</source>
        <translation>그 공</translation>
    </message>
    <message>
        <source>%1 by %2</source>
        <extracomment>An event, and the ball that it is limited to.</extracomment>
        <translation>%2에 의한 %1</translation>
    </message>
    <message>
        <source>%1 for %2</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>this rule</source>
        <translation>이 규칙</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <extracomment>An action, and how it is done.</extracomment>
        <translation>%2 %1</translation>
    </message>
    <message>
        <source>turned by %1°</source>
        <translation>%1° 돌려서</translation>
    </message>
    <message>
        <source>unturned</source>
        <translation>방향 그대로</translation>
    </message>
    <message>
        <source>on %1</source>
        <translation>%1 위에</translation>
    </message>
    <message>
        <source>in place</source>
        <translation>제자리에</translation>
    </message>
    <message>
        <source>as locked</source>
        <translation>잠가서</translation>
    </message>
    <message>
        <source>not locked</source>
        <translation>잠그지 않고</translation>
    </message>
    <message>
        <source>%2 %1</source>
        <extracomment>An action, and its delay.</extracomment>
        <translation>%2 %1</translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <translation>%1 및 %2</translation>
    </message>
    <message>
        <source>%1, if %2</source>
        <translation>%1, %2일 때</translation>
    </message>
    <message>
        <source>%1, and %2</source>
        <translation>%1, 그리고 %2</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation>%1, %2</translation>
    </message>
    <message>
        <source>%1 (once)</source>
        <translation>%1 (한 번만)</translation>
    </message>
    <message>
        <source>%1 (disabled at first)</source>
        <translation>%1 (처음에는 꺼짐)</translation>
    </message>
    <message>
        <source>if %1</source>
        <translation>%1일 때</translation>
    </message>
    <message>
        <source>and %1</source>
        <translation>그리고 %1일 때</translation>
    </message>
    <message>
        <source>the whole level</source>
        <translation>레벨 전체</translation>
    </message>
    <message>
        <source>Belongs to %1</source>
        <translation>%1에 속함</translation>
    </message>
    <message>
        <source>play %1</source>
        <translation>%1 소리 내기</translation>
    </message>
    <message>
        <source>show “%1”</source>
        <translation>“%1” 표시</translation>
    </message>
</context>
<context>
    <name>RulesPanel</name>
    <message>
        <source>Search the rules</source>
        <translation>규칙 검색</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>검색</translation>
    </message>
    <message>
        <source>Show All</source>
        <translation>모두 보기</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>규칙</translation>
    </message>
    <message>
        <source>&amp;Rules</source>
        <translation>규칙(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Edit Rules</source>
        <translation>규칙 편집(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;New Rule</source>
        <translation>새 규칙(&amp;N)</translation>
    </message>
    <message>
        <source>De&amp;lete Rule</source>
        <translation>규칙 삭제(&amp;L)</translation>
    </message>
    <message>
        <source>Move Rule &amp;Up</source>
        <translation>규칙 위로 이동(&amp;U)</translation>
    </message>
    <message>
        <source>Move Rule &amp;Down</source>
        <translation>규칙 아래로 이동(&amp;D)</translation>
    </message>
    <message>
        <source>Add &amp;Condition</source>
        <translation>조건 추가(&amp;C)</translation>
    </message>
    <message>
        <source>Add &amp;Action</source>
        <translation>동작 추가(&amp;A)</translation>
    </message>
    <message>
        <source>New C&amp;ounter</source>
        <translation>새 카운터(&amp;O)</translation>
    </message>
    <message>
        <source>Delete Coun&amp;ter</source>
        <translation>카운터 삭제(&amp;T)</translation>
    </message>
    <message>
        <source>Rules of %1</source>
        <translation>%1의 규칙</translation>
    </message>
    <message>
        <source>Rules of the selection</source>
        <translation>선택 항목의 규칙</translation>
    </message>
    <message>
        <source>No rule has these words.</source>
        <translation>이 단어가 들어 있는 규칙이 없습니다.</translation>
    </message>
    <message>
        <source>A rule makes something happen, such as a score, a door or a win. Select a wall, a zone or a group, and click New Rule.</source>
        <translation>규칙은 득점, 문 열기, 승리 같은 일을 일으킵니다. 벽, 영역 또는 그룹을 선택하고 새 규칙을 누르세요.</translation>
    </message>
    <message>
        <source>None yet. New Rule starts one.</source>
        <translation>아직 없습니다. 새 규칙을 눌러 만드세요.</translation>
    </message>
    <message>
        <source>A rule watches one object or group, so the selection is now a group.</source>
        <translation>규칙은 개체나 그룹 하나를 지켜보므로 선택 항목을 그룹으로 묶었습니다.</translation>
    </message>
    <message>
        <source>New Rule</source>
        <translation>새 규칙</translation>
    </message>
    <message>
        <source>Move Rule</source>
        <translation>규칙 이동</translation>
    </message>
    <message>
        <source>Delete Rule</source>
        <translation>규칙 삭제</translation>
    </message>
</context>
<context>
    <name>RunCaption</name>
    <message>
        <source>%1 starts a game</source>
        <translation>%1: 게임 시작</translation>
    </message>
    <message>
        <source>%1 shows the recorded one</source>
        <translation>%1: 기록된 게임 보기</translation>
    </message>
    <message>
        <source>The level has changed: its recorded game may replay differently</source>
        <translation>레벨이 바뀌어 기록된 게임이 다르게 재생될 수 있습니다</translation>
    </message>
</context>
<context>
    <name>SaveName</name>
    <message>
        <source>&quot;%1&quot; already exists. Replace it?</source>
        <translation>&quot;%1&quot; 파일이 이미 있습니다. 바꿀까요?</translation>
    </message>
</context>
<context>
    <name>SelectTool</name>
    <message>
        <source>Click to select, drag to move. Shift+click adds or removes. Alt+click reaches what is covered.</source>
        <translation>클릭해 선택하고 드래그해 옮기세요. Shift+클릭: 추가/제외. Alt+클릭: 가려진 것 선택.</translation>
    </message>
    <message>
        <source>Drag to move this node. Alt+drag parts it from joined walls.</source>
        <translation>드래그해 이 노드를 옮기세요. Alt+드래그: 이어진 벽에서 분리.</translation>
    </message>
    <message>
        <source>Drag to change the radius.</source>
        <translation>드래그해 반지름을 바꾸세요.</translation>
    </message>
    <message>
        <source>Drag to change the velocity.</source>
        <translation>드래그해 속도를 바꾸세요.</translation>
    </message>
</context>
<context>
    <name>SelectionDrag</name>
    <message>
        <source>Move</source>
        <translation>이동</translation>
    </message>
    <message>
        <source>Shift locks the direction. Ctrl inverts snapping. Esc cancels.</source>
        <translation>Shift: 방향 고정. Ctrl: 스냅 반전. Esc: 취소.</translation>
    </message>
</context>
<context>
    <name>Stage</name>
    <message>
        <source>%1 pauses</source>
        <translation>%1: 일시 정지</translation>
    </message>
    <message>
        <source>%1 restarts</source>
        <translation>%1: 다시 시작</translation>
    </message>
    <message>
        <source>%1 mutes</source>
        <translation>%1: 음소거</translation>
    </message>
    <message>
        <source>Save recording</source>
        <translation>기록 저장</translation>
    </message>
    <message>
        <source>Ready?</source>
        <translation>준비됐나요?</translation>
    </message>
    <message>
        <source>Par %1</source>
        <translation>파 %1</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>시작</translation>
    </message>
    <message>
        <source>Watch the recording</source>
        <translation>기록 보기</translation>
    </message>
    <message>
        <source>Turn the screen for a larger view</source>
        <translation>화면을 돌리면 더 크게 보입니다</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>일시 정지됨</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>계속</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>다시 시작</translation>
    </message>
    <message>
        <source>Putts %1, par %2</source>
        <translation>퍼트 %1, 파 %2</translation>
    </message>
    <message>
        <source>Putts %1</source>
        <translation>퍼트 %1</translation>
    </message>
    <message>
        <source>Score %1</source>
        <translation>점수 %1</translation>
    </message>
    <message>
        <source>The round is complete</source>
        <translation>라운드를 모두 마쳤습니다</translation>
    </message>
    <message>
        <source>A new best! It was %1</source>
        <translation>신기록! 이전 기록은 %1</translation>
    </message>
    <message>
        <source>Best %1</source>
        <translation>최고 기록 %1</translation>
    </message>
    <message>
        <source>Next level</source>
        <translation>다음 레벨</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>다시 하기</translation>
    </message>
    <message>
        <source>First level</source>
        <translation>첫 레벨</translation>
    </message>
    <message>
        <source>Total %1</source>
        <translation>합계 %1</translation>
    </message>
    <message>
        <source>Total %1, on par</source>
        <translation>합계 %1, 이븐파</translation>
    </message>
    <message>
        <source>Total %1, %2 over par</source>
        <translation>합계 %1, %2오버파</translation>
    </message>
    <message>
        <source>Total %1, %2 under par</source>
        <translation>합계 %1, %2언더파</translation>
    </message>
    <message>
        <source>Hole</source>
        <translation>홀</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>레벨</translation>
    </message>
    <message>
        <source>Par</source>
        <translation>파</translation>
    </message>
    <message>
        <source>Putts</source>
        <translation>퍼트</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>점수</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>합계</translation>
    </message>
    <message>
        <source>Click or %1</source>
        <translation>클릭 또는 %1</translation>
    </message>
    <message>
        <source>plunger</source>
        <translation>플런저</translation>
    </message>
    <message>
        <source>Hold the button or %1</source>
        <translation>마우스 버튼 또는 %1 길게</translation>
    </message>
    <message>
        <source>Hold %1</source>
        <translation>%1 길게</translation>
    </message>
    <message>
        <source>Hold, then let go</source>
        <translation>누르고 있다가 떼기</translation>
    </message>
    <message>
        <source>Hold Launch</source>
        <translation>발사 버튼 길게</translation>
    </message>
    <message>
        <source>fire</source>
        <translation>발사</translation>
    </message>
    <message>
        <source>Let go</source>
        <translation>손 떼기</translation>
    </message>
    <message>
        <source>launch</source>
        <translation>발사</translation>
    </message>
    <message>
        <source>Tap</source>
        <translation>탭</translation>
    </message>
    <message>
        <source>Multiplier</source>
        <translation>배수</translation>
    </message>
    <message>
        <source>Balls left</source>
        <translation>남은 공</translation>
    </message>
    <message>
        <source>Mouse or %1</source>
        <translation>마우스 또는 %1</translation>
    </message>
    <message>
        <source>Drag</source>
        <translation>끌기</translation>
    </message>
    <message>
        <source>flippers</source>
        <translation>플리퍼</translation>
    </message>
    <message>
        <source>Touch left or right</source>
        <translation>왼쪽이나 오른쪽 터치</translation>
    </message>
    <message>
        <source>paddle</source>
        <translation>패들</translation>
    </message>
    <message>
        <source>aim</source>
        <translation>조준</translation>
    </message>
    <message>
        <source>left</source>
        <translation>왼쪽</translation>
    </message>
    <message>
        <source>Touch the left</source>
        <translation>왼쪽 터치</translation>
    </message>
    <message>
        <source>right</source>
        <translation>오른쪽</translation>
    </message>
    <message>
        <source>Touch the right</source>
        <translation>오른쪽 터치</translation>
    </message>
    <message>
        <source>nudge</source>
        <translation>흔들기</translation>
    </message>
    <message>
        <source>action</source>
        <translation>동작</translation>
    </message>
    <message>
        <source>Drag back, let go</source>
        <translation>뒤로 끌었다 놓기</translation>
    </message>
    <message>
        <source>putt</source>
        <translation>퍼트</translation>
    </message>
    <message>
        <source>%1 %2, then hold %3</source>
        <translation>%1 %2 다음 %3 길게</translation>
    </message>
    <message>
        <source>aim and putt</source>
        <translation>조준하고 퍼트</translation>
    </message>
    <message>
        <source>Tilt! Disabled: %1</source>
        <translation>틸트! 꺼짐: %1</translation>
    </message>
    <message>
        <source>Disabled: %1</source>
        <translation>꺼짐: %1</translation>
    </message>
    <message>
        <source>Launcher %1 is blocked by a ball</source>
        <translation>발사기 %1의 입구가 공에 막혔습니다</translation>
    </message>
    <message>
        <source>You won!</source>
        <translation>이겼습니다!</translation>
    </message>
    <message>
        <source>You lost</source>
        <translation>졌습니다</translation>
    </message>
    <message>
        <source>Stopped by a loop of rules</source>
        <translation>규칙이 끝없이 반복되어 멈췄습니다</translation>
    </message>
    <message>
        <source>Game over</source>
        <translation>게임 종료</translation>
    </message>
    <message>
        <source>Replay</source>
        <translation>다시 보기</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1초</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>일시 정지</translation>
    </message>
    <message>
        <source>Sound on</source>
        <translation>소리 켜기</translation>
    </message>
    <message>
        <source>Mute</source>
        <translation>음소거</translation>
    </message>
    <message>
        <source>Full screen</source>
        <translation>전체 화면</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>나가기</translation>
    </message>
    <message>
        <source>‹ Nudge</source>
        <translation>‹ 흔들기</translation>
    </message>
    <message>
        <source>Nudge ›</source>
        <translation>흔들기 ›</translation>
    </message>
    <message>
        <source>Launch</source>
        <translation>발사</translation>
    </message>
    <message>
        <source>Action</source>
        <translation>동작</translation>
    </message>
</context>
<context>
    <name>TextTool</name>
    <message>
        <source>Drag out the box that the text will fill, and then type it.</source>
        <translation>글자가 들어갈 상자를 끌어서 그린 다음 글자를 입력하세요.</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>글자</translation>
    </message>
    <message>
        <source>Add Text</source>
        <translation>글자 추가</translation>
    </message>
</context>
<context>
    <name>TransformDrag</name>
    <message>
        <source>Rotate</source>
        <translation>회전</translation>
    </message>
    <message>
        <source>Scale</source>
        <translation>크기 조절</translation>
    </message>
</context>
<context>
    <name>TransformFrame</name>
    <message>
        <source>Drag to rotate. Shift locks the angle to 15 degrees.</source>
        <translation>드래그해 회전하세요. Shift: 15도 단위로 고정.</translation>
    </message>
    <message>
        <source>Drag to scale. Shift frees the proportions. Alt scales about the centre.</source>
        <translation>드래그해 크기를 바꾸세요. Shift: 비율 해제. Alt: 중심 기준.</translation>
    </message>
    <message>
        <source>Drag to stretch. Shift keeps the proportions. Alt stretches about the centre.</source>
        <translation>드래그해 늘이세요. Shift: 비율 유지. Alt: 중심 기준.</translation>
    </message>
</context>
<context>
    <name>TypedNumber</name>
    <message>
        <source>Type a number.</source>
        <translation>숫자를 입력하세요.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a number.</source>
        <translation>&quot;%1&quot;은(는) 숫자가 아닙니다.</translation>
    </message>
    <message>
        <source>%1 is not above %2.</source>
        <translation>%1은(는) %2보다 크지 않습니다.</translation>
    </message>
    <message>
        <source>%1 is outside %2 to %3.</source>
        <translation>%1은(는) %2~%3 범위를 벗어납니다.</translation>
    </message>
    <message>
        <source>%1 is not a whole number.</source>
        <translation>%1은(는) 정수가 아닙니다.</translation>
    </message>
</context>
<context>
    <name>Units</name>
    <message>
        <source>px</source>
        <translation>px</translation>
    </message>
    <message>
        <source>px/s</source>
        <translation>px/s</translation>
    </message>
    <message>
        <source>px/s²</source>
        <translation>px/s²</translation>
    </message>
    <message>
        <source>°/s</source>
        <translation>°/s</translation>
    </message>
    <message>
        <source>s</source>
        <translation>s</translation>
    </message>
    <message>
        <source>1/s</source>
        <translation>1/s</translation>
    </message>
</context>
<context>
    <name>VelocityDrag</name>
    <message>
        <source>Add Ball</source>
        <translation>공 추가</translation>
    </message>
    <message>
        <source>Set Velocity</source>
        <translation>속도 설정</translation>
    </message>
    <message>
        <source>Drag to set the velocity. Shift locks the angle. Ctrl inverts snapping. Esc cancels.</source>
        <translation>드래그해 속도를 정하세요. Shift: 각도 고정. Ctrl: 스냅 반전. Esc: 취소.</translation>
    </message>
</context>
<context>
    <name>WallTool</name>
    <message>
        <source>Extend Wall</source>
        <translation>벽 연장</translation>
    </message>
    <message>
        <source>Draw Wall</source>
        <translation>벽 그리기</translation>
    </message>
    <message>
        <source>Click to extend this wall. Alt+click starts a new one here.</source>
        <translation>클릭해 이 벽을 연장하세요. Alt+클릭: 여기서 새 벽 시작.</translation>
    </message>
    <message>
        <source>Click to close the wall.</source>
        <translation>클릭해 벽을 닫으세요.</translation>
    </message>
    <message>
        <source>Click to add a point, or type its distance. Enter or right-click finishes. Backspace drops a point. Shift locks the angle.</source>
        <translation>클릭하거나 거리를 입력해 점을 추가하세요. Enter/오른쪽 클릭: 완료. Backspace: 점 삭제. Shift: 각도 고정.</translation>
    </message>
    <message>
        <source>Click to start a wall, or type its X and Y. Ctrl inverts snapping.</source>
        <translation>클릭하거나 X와 Y를 입력해 벽을 시작하세요. Ctrl: 스냅 반전.</translation>
    </message>
</context>
<context>
    <name>ZoneTool</name>
    <message>
        <source>Place the opposite corner, or type the size. Shift makes a circle. Esc cancels.</source>
        <translation>반대쪽 모서리를 놓거나 크기를 입력하세요. Shift: 원. Esc: 취소.</translation>
    </message>
    <message>
        <source>Drag from corner to corner, or with Shift from the centre of a circle to its rim.</source>
        <translation>모서리에서 모서리로 드래그하거나, Shift를 누른 채 원의 중심에서 둘레까지 드래그하세요.</translation>
    </message>
    <message>
        <source>Draw Zone</source>
        <translation>영역 그리기</translation>
    </message>
</context>
<context>
    <name>carom::AnalysisWords</name>
    <message>
        <source>object %1</source>
        <translation>개체 %1</translation>
    </message>
    <message>
        <source>goal %1</source>
        <translation>골 %1</translation>
    </message>
    <message>
        <source>drain %1</source>
        <translation>드레인 %1</translation>
    </message>
    <message>
        <source>field %1</source>
        <translation>필드 %1</translation>
    </message>
    <message>
        <source>wall %1</source>
        <translation>벽 %1</translation>
    </message>
    <message>
        <source>ball %1</source>
        <translation>공 %1</translation>
    </message>
    <message>
        <source>launcher %1</source>
        <translation>발사기 %1</translation>
    </message>
    <message>
        <source>itself</source>
        <translation>자기 자신</translation>
    </message>
    <message>
        <source>A gap of %1 between %2 and %3</source>
        <translation>%2, %3 사이에 %1만큼 틈이 있습니다</translation>
    </message>
    <message>
        <source>An overlap of %1: the ball of %2 starts inside %3</source>
        <translation>%1만큼 겹침: %2의 공이 %3 안에서 시작합니다</translation>
    </message>
    <message>
        <source>An overlap of %1: %2 starts inside %3</source>
        <translation>%1만큼 겹침: %2의 시작 위치가 %3 안에 있습니다</translation>
    </message>
    <message>
        <source>A doubled wall: %2 lies on %3 for a length of %1</source>
        <translation>중복된 벽: %2, %3의 겹친 길이는 %1입니다</translation>
    </message>
    <message>
        <source>A slot of %1 between %2 and %3, too narrow for a ball that is %4 across</source>
        <translation>%2, %3 사이의 통로 폭은 %1입니다. 지름이 %4인 공에는 너무 좁습니다</translation>
    </message>
    <message>
        <source>Close Gap</source>
        <translation>틈 닫기</translation>
    </message>
    <message>
        <source>Remove Double</source>
        <translation>중복 제거</translation>
    </message>
    <message>
        <source>Move Clear</source>
        <translation>밖으로 옮기기</translation>
    </message>
    <message>
        <source>%1 at %2°, speed %3</source>
        <translation>%1, 각도 %2°, 속력 %3</translation>
    </message>
    <message>
        <source>It has too many impacts to follow beyond %1 s.</source>
        <translation>충돌이 너무 많아 %1초 이후는 따라갈 수 없습니다.</translation>
    </message>
    <message>
        <source>It reaches %1 after %2 s.</source>
        <translation>%2초 뒤에 %1에 도달합니다.</translation>
    </message>
    <message>
        <source>It leaves the level.</source>
        <translation>레벨을 벗어납니다.</translation>
    </message>
    <message>
        <source>It stops at %1.</source>
        <translation>%1에서 멈춥니다.</translation>
    </message>
    <message>
        <source>It is still moving after %1 s.</source>
        <translation>%1초 뒤에도 움직이고 있습니다.</translation>
    </message>
    <message>
        <source>Pinned shot holds: %1, reaches %2 after %3 s, within %4 s.</source>
        <translation>등록한 샷 성공: %1. 제한 %4초 중 %3초 만에 %2에 도달합니다.</translation>
    </message>
    <message>
        <source>There is no such ball or launcher in play.</source>
        <translation>해당하는 공이나 발사기가 시뮬레이션에 없습니다.</translation>
    </message>
    <message>
        <source>There is no such goal or drain in play.</source>
        <translation>해당하는 골이나 드레인이 시뮬레이션에 없습니다.</translation>
    </message>
    <message>
        <source>Pinned shot fails: %1, should reach %2 within %3 s. %4</source>
        <translation>등록한 샷 실패: %1. %3초 안에 %2에 도달해야 합니다. %4</translation>
    </message>
    <message>
        <source>escaped</source>
        <translation>벗어남</translation>
    </message>
    <message>
        <source>stuck or at rest</source>
        <translation>끼이거나 멈춤</translation>
    </message>
    <message>
        <source>still moving</source>
        <translation>아직 움직임</translation>
    </message>
    <message>
        <source>%1% ± %2</source>
        <translation>%1% ± %2</translation>
    </message>
    <message>
        <source>%1% of the shots within %2° of it get there.</source>
        <translation>각도 차이가 %2° 이내인 샷의 %1%가 도달합니다.</translation>
    </message>
    <message>
        <source>Shots given up after too many impacts: %1</source>
        <translation>충돌이 너무 많아 중단한 샷: %1</translation>
    </message>
    <message>
        <source>It is outside the launcher&apos;s ranges.</source>
        <translation>발사기의 범위를 벗어납니다.</translation>
    </message>
    <message>
        <source>All shots are the same. Give a range of angles or speeds.</source>
        <translation>모든 샷이 같습니다. 각도나 속력의 범위를 지정하세요.</translation>
    </message>
    <message>
        <source>Some speeds are above the level&apos;s speed limit of %1.</source>
        <translation>일부 속력이 레벨의 속력 제한(%1)을 넘습니다.</translation>
    </message>
    <message>
        <source>the ball of %1</source>
        <translation>%1의 공</translation>
    </message>
    <message>
        <source>A leak: nothing encloses %1</source>
        <translation>새는 곳: %1 주위를 둘러싼 것이 없습니다</translation>
    </message>
    <message>
        <source>A leak: %1 can leave by an opening of %2 beside %3</source>
        <translation>새는 곳: %3 옆의 너비 %2인 구멍으로 %1이(가) 빠져나갈 수 있습니다</translation>
    </message>
    <message>
        <source>A leak: %1 can leave through %2, which is one-way</source>
        <translation>새는 곳: 일방통행인 %2을(를) 지나 %1이(가) 빠져나갈 수 있습니다</translation>
    </message>
    <message>
        <source>This shot escapes: %1.</source>
        <translation>빠져나가는 샷: %1.</translation>
    </message>
    <message>
        <source>No shot that escapes was found.</source>
        <translation>빠져나가는 샷은 찾지 못했습니다.</translation>
    </message>
    <message>
        <source>Mark as Open</source>
        <translation>열린 레벨로 표시</translation>
    </message>
    <message>
        <source>A leak: only moving walls enclose %1, and it can be crushed through them</source>
        <translation>새는 곳: %1을(를) 움직이는 벽만 둘러싸고 있어, 눌려서 그 벽을 빠져나갈 수 있습니다</translation>
    </message>
    <message>
        <source>A leak: %1 can leave by an opening of %2 when %3 moves</source>
        <translation>새는 곳: %3이(가) 움직이면 %1이(가) 너비 %2의 틈으로 나갈 수 있습니다</translation>
    </message>
    <message>
        <source>rule “%1”</source>
        <translation>규칙 “%1”</translation>
    </message>
    <message>
        <source>group %1</source>
        <translation>그룹 %1</translation>
    </message>
    <message>
        <source>sensor %1</source>
        <translation>센서 %1</translation>
    </message>
    <message>
        <source>%1, on deck %2</source>
        <translation>%1 (%2층)</translation>
    </message>
    <message>
        <source>%1, where %2 puts it</source>
        <translation>%1 (공을 옮기는 규칙: %2)</translation>
    </message>
    <message>
        <source>A leak: %1 can leave while %2 is disabled</source>
        <translation>새는 곳: %2 꺼짐 상태에서 빠져나갈 수 있습니다(%1)</translation>
    </message>
    <message>
        <source>A leak: %1 can run over %2, faster than its capture speed</source>
        <translation>새는 곳: 포획 속력보다 빠르면 %2 위를 지나칠 수 있습니다(%1)</translation>
    </message>
    <message>
        <source>A leak: %1 can get past %2</source>
        <translation>새는 곳: %2 너머로 빠져나갈 수 있습니다(%1)</translation>
    </message>
    <message>
        <source>A leak: %1 can leave the level</source>
        <translation>새는 곳: 레벨 밖으로 나갈 수 있습니다(%1)</translation>
    </message>
    <message>
        <source>A dead rule: %1 can never fire, since %2</source>
        <translation>발동할 수 없는 규칙: %1. %2</translation>
    </message>
    <message>
        <source>A dead action: %1 ends the game at once, so %2 of its actions can never run</source>
        <translation>실행되지 않는 동작: %1에서 게임이 즉시 끝나므로 동작 %2개가 실행되지 않습니다</translation>
    </message>
    <message>
        <source>A conveyor that cannot grip: %1 carries no ball unless its friction is under 1</source>
        <translation>미끄러지는 컨베이어: %1의 마찰이 1보다 작아야 공을 나릅니다</translation>
    </message>
    <message>
        <source>A loop of rules: %1 ran away after %2 s of a trial run, which stops the game</source>
        <translation>규칙의 무한 반복: 시험 실행 %2초에 %1에서 반복이 끝나지 않아 게임이 멈춥니다</translation>
    </message>
    <message>
        <source>The game cannot end: neither %1 nor any other rule can ever win or lose it</source>
        <translation>게임이 끝날 수 없습니다: %1 등 어떤 규칙도 승패를 낼 수 없습니다</translation>
    </message>
    <message>
        <source>The game cannot end: no rule wins or loses it, no ball can reach a goal, and the balls never run out</source>
        <translation>게임이 끝날 수 없습니다: 승패를 내는 규칙이 없고, 골에 닿을 수 있는 공이 없으며, 공이 떨어지지도 않습니다</translation>
    </message>
    <message>
        <source>it is disabled and nothing enables it</source>
        <translation>꺼져 있고 아무것도 켜지 않습니다</translation>
    </message>
    <message>
        <source>nothing changes the counter “%1”</source>
        <translation>“%1” 카운터를 바꾸는 것이 없습니다</translation>
    </message>
    <message>
        <source>nothing changes any counter</source>
        <translation>어떤 카운터도 바뀌지 않습니다</translation>
    </message>
    <message>
        <source>the last ball never leaves play</source>
        <translation>마지막 공이 게임에서 빠지지 않습니다</translation>
    </message>
    <message>
        <source>“%1” never holds</source>
        <translation>“%1” 조건이 성립할 수 없습니다</translation>
    </message>
    <message>
        <source>“%1” never holds together with the conditions before it</source>
        <translation>“%1” 조건이 앞의 조건과 함께 성립할 수 없습니다</translation>
    </message>
    <message>
        <source>%1, and no other object can set it off</source>
        <translation>%1. 다른 개체로도 발동할 수 없습니다</translation>
    </message>
    <message>
        <source>the level has nothing that could set it off</source>
        <translation>레벨에 이 규칙을 발동할 것이 없습니다</translation>
    </message>
    <message>
        <source>%1 holds nothing that could set it off</source>
        <translation>%1 안에 이 규칙을 발동할 것이 없습니다</translation>
    </message>
    <message>
        <source>no ball comes into play</source>
        <translation>게임에 들어오는 공이 없습니다</translation>
    </message>
    <message>
        <source>%1 brings no ball into play</source>
        <translation>%1에서 게임에 들어오는 공이 없습니다</translation>
    </message>
    <message>
        <source>%1 cannot break</source>
        <translation>부서지지 않는 벽입니다(%1)</translation>
    </message>
    <message>
        <source>%1 takes each ball that enters it out of play</source>
        <translation>%1에 들어간 공은 모두 게임에서 빠집니다</translation>
    </message>
    <message>
        <source>balls do not collide in this level</source>
        <translation>이 레벨에서는 공끼리 충돌하지 않습니다</translation>
    </message>
    <message>
        <source>%1 has a putt speed of 0</source>
        <translation>%1의 퍼트 속력이 0입니다</translation>
    </message>
    <message>
        <source>%1 is on a layer that is off</source>
        <translation>%1의 레이어가 꺼져 있습니다</translation>
    </message>
    <message>
        <source>%1 is disabled and nothing enables it</source>
        <translation>꺼져 있고 아무것도 켜지 않는 개체입니다(%1)</translation>
    </message>
    <message>
        <source>%1 never gets a ball to fire</source>
        <translation>%1에 발사할 공이 생기지 않습니다</translation>
    </message>
    <message>
        <source>no ball that it waits for gets to the deck of %1</source>
        <translation>기다리는 공이 %1의 층에 오지 않습니다</translation>
    </message>
    <message>
        <source>%1 never leaves play, so its group is never cleared</source>
        <translation>게임에서 빠지지 않는 공(%1) 때문에 그룹이 비워지지 않습니다</translation>
    </message>
    <message>
        <source>nothing breaks or disables %1, so its group is never cleared</source>
        <translation>부서지지도 꺼지지도 않는 벽(%1) 때문에 그룹이 비워지지 않습니다</translation>
    </message>
    <message>
        <source>nothing disables %1, so its group is never cleared</source>
        <translation>꺼지지 않는 영역(%1) 때문에 그룹이 비워지지 않습니다</translation>
    </message>
    <message>
        <source>An overlap of %1: %2 lands inside %3</source>
        <translation>%1만큼 겹침: %3 안에 놓입니다(%2)</translation>
    </message>
    <message>
        <source>The game is won after %1 s.</source>
        <translation>%1초 뒤에 게임을 이깁니다.</translation>
    </message>
    <message>
        <source>The game is lost after %1 s.</source>
        <translation>%1초 뒤에 게임을 집니다.</translation>
    </message>
    <message>
        <source>A rule holds it at %1.</source>
        <translation>규칙이 공을 %1에 붙잡아 둡니다.</translation>
    </message>
    <message>
        <source>A rule takes it out of play after %1 s.</source>
        <translation>%1초 뒤에 규칙이 공을 게임에서 뺍니다.</translation>
    </message>
    <message>
        <source>A loop of rules stops it after %1 s, at %2.</source>
        <translation>%1초 뒤에 %2에서 규칙이 무한 반복되어 멈춥니다.</translation>
    </message>
    <message>
        <source>The ball cannot be putted so hard.</source>
        <translation>이 공은 그렇게 세게 퍼트할 수 없습니다.</translation>
    </message>
    <message>
        <source>Some speeds are above the ball&apos;s hardest putt of %1, and are cut to it.</source>
        <translation>일부 속력이 공의 최대 퍼트 속력(%1)을 넘어 그 값으로 제한됩니다.</translation>
    </message>
    <message>
        <source>game lost</source>
        <translation>게임 패배</translation>
    </message>
    <message>
        <source>held by a rule</source>
        <translation>규칙이 붙잡음</translation>
    </message>
    <message>
        <source>removed by a rule</source>
        <translation>규칙이 제거함</translation>
    </message>
    <message>
        <source>a loop at %1</source>
        <translation>%1에서 무한 반복</translation>
    </message>
    <message>
        <source>art %1</source>
        <translation>장식 %1</translation>
    </message>
    <message>
        <source>A missing sound: %1, for %2</source>
        <translation>없는 소리: %1 (%2에서 사용)</translation>
    </message>
    <message>
        <source>A missing picture: %1, for %2</source>
        <translation>없는 그림: %1 (%2에서 사용)</translation>
    </message>
    <message>
        <source>a material or the stage</source>
        <translation>재질 또는 무대</translation>
    </message>
    <message>
        <source>%1, after a wait of %2 s</source>
        <translation>%1, %2초 기다린 뒤</translation>
    </message>
    <message>
        <source>Pinned game holds: it is won after %1 s, within %2 s.</source>
        <translation>등록된 게임 통과: %2초 이내인 %1초에 이깁니다.</translation>
    </message>
    <message>
        <source>At %1 s it putts a ball that is still moving.</source>
        <translation>%1초에 아직 움직이는 공을 퍼트합니다.</translation>
    </message>
    <message>
        <source>It is not won after %1 s.</source>
        <translation>%1초가 지나도 이기지 못합니다.</translation>
    </message>
    <message>
        <source>Pinned game fails: it should be won within %1 s. %2</source>
        <translation>등록된 게임 실패: %1초 안에 이겨야 합니다. %2</translation>
    </message>
    <message>
        <source>game won elsewhere</source>
        <translation>그 밖의 승리</translation>
    </message>
    <message>
        <source>%1% of the shots within %2 px/s of its speed get there.</source>
        <translation>속력 차이가 %2 px/s 이내인 샷의 %1%가 도달합니다.</translation>
    </message>
    <message>
        <source>%1% of the shots within %2° and %3 px/s of its speed get there.</source>
        <translation>각도 차이 %2°, 속력 차이 %3 px/s 이내인 샷의 %1%가 도달합니다.</translation>
    </message>
</context>
<context>
    <name>carom::ArrangeActions</name>
    <message>
        <source>&amp;Arrange</source>
        <translation>배치(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Align and Distribute</source>
        <translation>정렬 및 분배(&amp;A)</translation>
    </message>
    <message>
        <source>Repeat in a Ro&amp;w...</source>
        <translation>한 줄로 반복(&amp;W)...</translation>
    </message>
    <message>
        <source>Repeat in a &amp;Grid...</source>
        <translation>격자로 반복(&amp;G)...</translation>
    </message>
    <message>
        <source>Repeat in a Ri&amp;ng...</source>
        <translation>원형으로 반복(&amp;N)...</translation>
    </message>
    <message>
        <source>&amp;Transform...</source>
        <translation>변형(&amp;T)...</translation>
    </message>
    <message>
        <source>Flip &amp;Horizontally</source>
        <translation>좌우 뒤집기(&amp;H)</translation>
    </message>
    <message>
        <source>Flip</source>
        <translation>뒤집기</translation>
    </message>
    <message>
        <source>Flip &amp;Vertically</source>
        <translation>상하 뒤집기(&amp;V)</translation>
    </message>
    <message>
        <source>Rotate &amp;Right</source>
        <translation>오른쪽으로 회전(&amp;R)</translation>
    </message>
    <message>
        <source>Rotate</source>
        <translation>회전</translation>
    </message>
    <message>
        <source>Rotate &amp;Left</source>
        <translation>왼쪽으로 회전(&amp;L)</translation>
    </message>
    <message>
        <source>Align</source>
        <translation>정렬</translation>
    </message>
    <message>
        <source>Distribute</source>
        <translation>분배</translation>
    </message>
    <message>
        <source>Align &amp;Left</source>
        <translation>왼쪽 정렬(&amp;L)</translation>
    </message>
    <message>
        <source>Align &amp;Centres in a Column</source>
        <translation>중심을 세로로 정렬(&amp;C)</translation>
    </message>
    <message>
        <source>Align &amp;Right</source>
        <translation>오른쪽 정렬(&amp;R)</translation>
    </message>
    <message>
        <source>Align &amp;Top</source>
        <translation>위쪽 정렬(&amp;T)</translation>
    </message>
    <message>
        <source>Align Centres in a Ro&amp;w</source>
        <translation>중심을 가로로 정렬(&amp;W)</translation>
    </message>
    <message>
        <source>Align &amp;Bottom</source>
        <translation>아래쪽 정렬(&amp;B)</translation>
    </message>
    <message>
        <source>Distribute &amp;Horizontally</source>
        <translation>가로로 분배(&amp;H)</translation>
    </message>
    <message>
        <source>Distribute &amp;Vertically</source>
        <translation>세로로 분배(&amp;V)</translation>
    </message>
    <message>
        <source>What is selected is on a locked or hidden layer.</source>
        <translation>선택한 개체가 잠겼거나 숨겨진 레이어에 있습니다.</translation>
    </message>
    <message>
        <source>Transform &amp;Each...</source>
        <translation>각각 변형(&amp;E)...</translation>
    </message>
    <message>
        <source>Rules have no place of their own. Select objects to arrange.</source>
        <translation>규칙에는 위치가 없습니다. 배치할 개체를 선택하세요.</translation>
    </message>
</context>
<context>
    <name>carom::ArtActions</name>
    <message>
        <source>Art</source>
        <translation>장식</translation>
    </message>
    <message>
        <source>Add &amp;Picture...</source>
        <translation>그림 추가(&amp;P)...</translation>
    </message>
    <message>
        <source>Turn Wall Into &amp;Art</source>
        <translation>벽을 장식으로 바꾸기(&amp;A)</translation>
    </message>
    <message>
        <source>Turn Wall Into Art</source>
        <translation>벽을 장식으로 바꾸기</translation>
    </message>
    <message>
        <source>Select a wall first.</source>
        <translation>먼저 벽을 선택하세요.</translation>
    </message>
    <message>
        <source>Turn Art Into &amp;Wall</source>
        <translation>장식을 벽으로 바꾸기(&amp;W)</translation>
    </message>
    <message>
        <source>Turn Art Into Wall</source>
        <translation>장식을 벽으로 바꾸기</translation>
    </message>
    <message>
        <source>Select some art first.</source>
        <translation>먼저 장식을 선택하세요.</translation>
    </message>
    <message>
        <source>Bring &amp;Forward</source>
        <translation>앞으로 가져오기(&amp;F)</translation>
    </message>
    <message>
        <source>Bring Forward</source>
        <translation>앞으로 가져오기</translation>
    </message>
    <message>
        <source>Send &amp;Back</source>
        <translation>뒤로 보내기(&amp;B)</translation>
    </message>
    <message>
        <source>Send Back</source>
        <translation>뒤로 보내기</translation>
    </message>
    <message>
        <source>Add Picture</source>
        <translation>그림 추가</translation>
    </message>
    <message>
        <source>The picture was not added.</source>
        <translation>그림을 추가하지 못했습니다.</translation>
    </message>
    <message>
        <source>It can go no further on its layer.</source>
        <translation>이 레이어에서는 더 옮길 수 없습니다.</translation>
    </message>
</context>
<context>
    <name>carom::BounceInspector</name>
    <message>
        <source>Bounce</source>
        <translation>반동</translation>
    </message>
</context>
<context>
    <name>carom::BouncePicture</name>
    <message>
        <source>Picture of the bounce</source>
        <translation>반동 그림</translation>
    </message>
    <message>
        <source>A ball arrives at 45°. The dashed line is a rebound that loses nothing.</source>
        <translation>공이 45°로 들어옵니다. 점선은 손실 없이 튈 때의 경로입니다.</translation>
    </message>
</context>
<context>
    <name>carom::CanvasView</name>
    <message>
        <source>Canvas</source>
        <translation>캔버스</translation>
    </message>
</context>
<context>
    <name>carom::ChoiceBox</name>
    <message>
        <source>mixed</source>
        <translation>여러 값</translation>
    </message>
</context>
<context>
    <name>carom::ClipboardActions</name>
    <message>
        <source>Cu&amp;t</source>
        <translation>잘라내기(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>복사(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>붙여넣기(&amp;P)</translation>
    </message>
    <message>
        <source>Paste &amp;in Place</source>
        <translation>제자리에 붙여넣기(&amp;I)</translation>
    </message>
    <message>
        <source>Cut</source>
        <translation>잘라내기</translation>
    </message>
    <message>
        <source>clipboard</source>
        <translation>클립보드</translation>
    </message>
    <message>
        <source>The clipboard holds no Carom objects (%1).</source>
        <translation>클립보드에 Carom 개체가 없습니다(%1).</translation>
    </message>
    <message>
        <source>The clipboard holds no Carom objects.</source>
        <translation>클립보드에 Carom 개체가 없습니다.</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>붙여넣기</translation>
    </message>
    <message>
        <source>Some of the rules name things that were not copied. Only this level keeps those parts.</source>
        <translation>일부 규칙이 복사되지 않은 대상을 가리킵니다. 그 부분은 이 레벨에 붙여 넣을 때만 유지됩니다.</translation>
    </message>
</context>
<context>
    <name>carom::CommandSearch</name>
    <message>
        <source>Find Command</source>
        <translation>명령 찾기</translation>
    </message>
    <message>
        <source>Type a few letters, then press Enter</source>
        <translation>몇 글자를 입력한 뒤 Enter를 누르세요</translation>
    </message>
    <message>
        <source>Commands</source>
        <translation>명령</translation>
    </message>
    <message>
        <source>No command matches. Try fewer or other words.</source>
        <translation>일치하는 명령이 없습니다. 단어를 줄이거나 바꿔 보세요.</translation>
    </message>
</context>
<context>
    <name>carom::CounterEditor</name>
    <message>
        <source>Delete the counter</source>
        <translation>카운터 삭제</translation>
    </message>
    <message>
        <source>Add a counter</source>
        <translation>카운터 추가</translation>
    </message>
    <message>
        <source>Counters</source>
        <translation>카운터</translation>
    </message>
    <message>
        <source>Counter</source>
        <translation>카운터</translation>
    </message>
    <message>
        <source>Starts at</source>
        <translation>시작 값</translation>
    </message>
    <message>
        <source>Every game has this counter.</source>
        <translation>모든 게임에 있는 카운터입니다.</translation>
    </message>
    <message>
        <source>Another counter has that name.</source>
        <translation>같은 이름의 카운터가 있습니다.</translation>
    </message>
    <message>
        <source>A counter&apos;s name cannot be empty or a number.</source>
        <translation>카운터 이름은 비어 있거나 숫자일 수 없습니다.</translation>
    </message>
    <message>
        <source>Rename Counter</source>
        <translation>카운터 이름 바꾸기</translation>
    </message>
    <message>
        <source>The level has no room for more counters.</source>
        <translation>레벨에 카운터를 더 넣을 수 없습니다.</translation>
    </message>
    <message>
        <source>Set Counter</source>
        <translation>카운터 설정</translation>
    </message>
    <message>
        <source>counter</source>
        <translation>카운터</translation>
    </message>
    <message>
        <source>Add Counter</source>
        <translation>카운터 추가</translation>
    </message>
    <message>
        <source>Choose one of the level&apos;s own counters first.</source>
        <translation>먼저 이 레벨에서 만든 카운터를 고르세요.</translation>
    </message>
    <message>
        <source>Rules that use &quot;%1&quot;: %2. Those that test or watch it will be deleted, and the others lose the actions that change it.</source>
        <translation>&quot;%1&quot; 카운터를 쓰는 규칙: %2개. 이 카운터를 검사하거나 지켜보는 규칙은 삭제되고, 나머지 규칙에서는 이 카운터를 바꾸는 동작이 빠집니다.</translation>
    </message>
    <message>
        <source>Delete Counter</source>
        <translation>카운터 삭제</translation>
    </message>
</context>
<context>
    <name>carom::CustomPropertiesEditor</name>
    <message>
        <source>Delete the custom property</source>
        <translation>사용자 속성 삭제</translation>
    </message>
    <message>
        <source>Custom properties</source>
        <translation>사용자 속성</translation>
    </message>
    <message>
        <source>Your game&apos;s own data. A value is text, unless it reads as JSON.</source>
        <translation>게임에서 쓸 데이터입니다. 값은 JSON으로 읽히지 않으면 텍스트입니다.</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>키</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>값</translation>
    </message>
    <message>
        <source>add a key</source>
        <translation>키 추가</translation>
    </message>
    <message>
        <source>Data without keys is left as it is.</source>
        <translation>키가 없는 데이터는 그대로 둡니다.</translation>
    </message>
    <message>
        <source>mixed</source>
        <translation>여러 값</translation>
    </message>
    <message>
        <source>Set Custom Property</source>
        <translation>사용자 속성 설정</translation>
    </message>
    <message>
        <source>A key needs a name.</source>
        <translation>키에는 이름이 필요합니다.</translation>
    </message>
    <message>
        <source>That key is there already.</source>
        <translation>이미 있는 키입니다.</translation>
    </message>
    <message>
        <source>Add Custom Property</source>
        <translation>사용자 속성 추가</translation>
    </message>
    <message>
        <source>Rename Custom Property</source>
        <translation>사용자 속성 이름 바꾸기</translation>
    </message>
    <message>
        <source>Delete Custom Property</source>
        <translation>사용자 속성 삭제</translation>
    </message>
</context>
<context>
    <name>carom::Document</name>
    <message>
        <source>Untitled</source>
        <translation>제목 없음</translation>
    </message>
    <message>
        <source>Not possible: a linked copy would reach beyond ±1,000,000, or groups would nest too deep.</source>
        <translation>할 수 없습니다. 연결된 사본이 ±1,000,000을 벗어나거나 그룹이 너무 깊이 중첩됩니다.</translation>
    </message>
    <message>
        <source>This also deleted a rule: %1</source>
        <translation>규칙도 함께 삭제되었습니다: %1</translation>
    </message>
    <message>
        <source>This also shortened a rule: %1</source>
        <translation>규칙의 동작도 함께 삭제되었습니다: %1</translation>
    </message>
    <message>
        <source>Rules went with what they named. Deleted: %1. Shortened: %2.</source>
        <translation>가리키던 대상이 없어져 규칙이 바뀌었습니다. 삭제된 규칙: %1개. 동작이 줄어든 규칙: %2개.</translation>
    </message>
</context>
<context>
    <name>carom::ExportActions</name>
    <message>
        <source>&amp;Export</source>
        <translation>내보내기(&amp;E)</translation>
    </message>
    <message>
        <source>Export SVG &amp;Drawing...</source>
        <translation>SVG 도면 내보내기(&amp;D)...</translation>
    </message>
    <message>
        <source>Export SVG Drawing</source>
        <translation>SVG 도면 내보내기</translation>
    </message>
    <message>
        <source>SVG drawings</source>
        <translation>SVG 도면</translation>
    </message>
    <message>
        <source>Export Tiled &amp;Map...</source>
        <translation>Tiled 맵 내보내기(&amp;M)...</translation>
    </message>
    <message>
        <source>Export Tiled Map</source>
        <translation>Tiled 맵 내보내기</translation>
    </message>
    <message>
        <source>Tiled maps in XML</source>
        <translation>XML 형식 Tiled 맵</translation>
    </message>
    <message>
        <source>Tiled maps in JSON</source>
        <translation>JSON 형식 Tiled 맵</translation>
    </message>
    <message>
        <source>Export &amp;Picture...</source>
        <translation>그림 내보내기(&amp;P)...</translation>
    </message>
    <message>
        <source>Exporting...</source>
        <translation>내보내는 중...</translation>
    </message>
    <message>
        <source>Exported %1</source>
        <translation>%1 내보냄</translation>
    </message>
</context>
<context>
    <name>carom::FanCard</name>
    <message>
        <source>The window of each target</source>
        <translation>목표별 타이밍 구간</translation>
    </message>
    <message>
        <source>Keep on show</source>
        <translation>계속 표시</translation>
    </message>
    <message>
        <source>Flipper</source>
        <translation>플리퍼</translation>
    </message>
    <message>
        <source>The ball&apos;s speed at the flipper&apos;s heel</source>
        <translation>플리퍼 뿌리에서의 공 속력</translation>
    </message>
    <message>
        <source>The fan stays, and follows your edits, while you select and move other things.</source>
        <translation>다른 것을 선택하고 옮기는 동안에도 샷 부채가 남아 편집을 따라갑니다.</translation>
    </message>
    <message>
        <source>Rolls in at (px/s)</source>
        <translation>들어오는 속력 (px/s)</translation>
    </message>
    <message>
        <source>Shot Fan</source>
        <translation>샷 부채</translation>
    </message>
    <message>
        <source>Shows where a selected flipper sends a ball, for each moment of flipping.</source>
        <translation>선택한 플리퍼가 치는 순간마다 공을 어디로 보내는지 보여 줍니다.</translation>
    </message>
    <message>
        <source>Shot fan of %1</source>
        <translation>%1의 샷 부채</translation>
    </message>
    <message>
        <source>%1 ms</source>
        <translation>%1 ms</translation>
    </message>
    <message>
        <source>Flip from %1 to %2 ms after the ball is at the heel.</source>
        <translation>공이 뿌리에 온 뒤 %1~%2 ms 사이에 치세요.</translation>
    </message>
    <message>
        <source>There is no room for a ball on this flipper.</source>
        <translation>이 플리퍼 위에는 공이 들어갈 자리가 없습니다.</translation>
    </message>
    <message>
        <source>No flip reaches anything.</source>
        <translation>언제 쳐도 아무것에도 닿지 않습니다.</translation>
    </message>
</context>
<context>
    <name>carom::FileActions</name>
    <message>
        <source>New &amp;Window</source>
        <translation>새 창(&amp;W)</translation>
    </message>
    <message>
        <source>&amp;Open...</source>
        <translation>열기(&amp;O)...</translation>
    </message>
    <message>
        <source>Open &amp;Recent</source>
        <translation>최근 파일 열기(&amp;R)</translation>
    </message>
    <message>
        <source>Re&amp;load</source>
        <translation>다시 불러오기(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>저장(&amp;S)</translation>
    </message>
    <message>
        <source>Save &amp;As...</source>
        <translation>다른 이름으로 저장(&amp;A)...</translation>
    </message>
    <message>
        <source>&amp;Close Window</source>
        <translation>창 닫기(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>끝내기(&amp;Q)</translation>
    </message>
    <message>
        <source>%1[*] - Carom</source>
        <translation>%1[*] - Carom</translation>
    </message>
    <message>
        <source>&amp;Clear List</source>
        <translation>목록 지우기(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Import...</source>
        <translation>가져오기(&amp;I)...</translation>
    </message>
</context>
<context>
    <name>carom::FiringWords</name>
    <message>
        <source>Launched ball %1</source>
        <translation>발사된 공 %1</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>왼쪽</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>오른쪽</translation>
    </message>
    <message>
        <source>Launch</source>
        <translation>발사</translation>
    </message>
    <message>
        <source>Nudge left</source>
        <translation>왼쪽으로 흔들기</translation>
    </message>
    <message>
        <source>Nudge right</source>
        <translation>오른쪽으로 흔들기</translation>
    </message>
    <message>
        <source>Action</source>
        <translation>동작</translation>
    </message>
    <message>
        <source>The game began</source>
        <translation>게임 시작</translation>
    </message>
    <message>
        <source>%1 hit %2</source>
        <translation>%1: %2에 충돌</translation>
    </message>
    <message>
        <source>%1 broke %2</source>
        <translation>%1: %2 파괴</translation>
    </message>
    <message>
        <source>%1 entered %2</source>
        <translation>%1: %2에 진입</translation>
    </message>
    <message>
        <source>%1 left %2</source>
        <translation>%1: %2에서 나감</translation>
    </message>
    <message>
        <source>%1 was cleared</source>
        <translation>%1 모두 사라짐</translation>
    </message>
    <message>
        <source>%1 fired %2</source>
        <translation>%1: %2 발사</translation>
    </message>
    <message>
        <source>%1 was putted</source>
        <translation>%1 퍼트</translation>
    </message>
    <message>
        <source>The balls came to rest</source>
        <translation>공이 모두 멈춤</translation>
    </message>
    <message>
        <source>The last ball left play</source>
        <translation>마지막 공이 사라짐</translation>
    </message>
    <message>
        <source>The control “%1” went down</source>
        <translation>“%1” 조작 누름</translation>
    </message>
    <message>
        <source>The control “%1” went up</source>
        <translation>“%1” 조작 뗌</translation>
    </message>
    <message>
        <source>Another %1 s passed</source>
        <translation>다시 %1초 지남</translation>
    </message>
    <message>
        <source>The counter %1 changed</source>
        <translation>카운터 %1 값이 바뀜</translation>
    </message>
    <message>
        <source>held back: %1, but %2 is %3</source>
        <translation>보류: 조건은 %1, 그러나 %2 값은 %3</translation>
    </message>
    <message>
        <source>held back: %1, but %2 is %3 and %4 is %5</source>
        <translation>보류: 조건은 %1, 그러나 %2 값은 %3, %4 값은 %5</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>승리</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>패배</translation>
    </message>
    <message>
        <source>Stopped</source>
        <translation>중단</translation>
    </message>
    <message>
        <source>%1 at %2 s</source>
        <translation>%2초에 %1</translation>
    </message>
</context>
<context>
    <name>carom::FiringsPanel</name>
    <message>
        <source>Time (s)</source>
        <translation>시간 (s)</translation>
    </message>
    <message>
        <source>Frame</source>
        <translation>프레임</translation>
    </message>
    <message>
        <source>Rule</source>
        <translation>규칙</translation>
    </message>
    <message>
        <source>Cause</source>
        <translation>원인</translation>
    </message>
    <message>
        <source>Show held back</source>
        <translation>보류된 것도 표시</translation>
    </message>
    <message>
        <source>Firings</source>
        <translation>발동</translation>
    </message>
    <message>
        <source>Also lists each time that a condition kept a rule from firing.</source>
        <translation>조건 때문에 규칙이 발동하지 않은 경우도 나열합니다.</translation>
    </message>
    <message>
        <source>Lists only the selected rules, and those that the selected objects set off or are acted on by.</source>
        <translation>선택한 규칙과, 선택한 개체가 일으키거나 선택한 개체에 작용하는 규칙만 나열합니다.</translation>
    </message>
    <message>
        <source>Only the first %L1 firings from %2 s to %3 s. Zoom the timeline in to see the rest.</source>
        <translation>%2초부터 %3초까지의 발동 중 처음 %L1개만 표시합니다. 나머지를 보려면 타임라인을 확대하세요.</translation>
    </message>
    <message>
        <source>Firings from %2 s to %3 s: %L1</source>
        <translation>%2초부터 %3초까지의 발동: %L1</translation>
    </message>
</context>
<context>
    <name>carom::FirstScreen</name>
    <message>
        <source>Not found</source>
        <translation>파일 없음</translation>
    </message>
    <message>
        <source>Large level</source>
        <translation>큰 레벨</translation>
    </message>
    <message>
        <source>Cannot be read</source>
        <translation>읽을 수 없음</translation>
    </message>
    <message>
        <source>New level</source>
        <translation>새 레벨</translation>
    </message>
    <message>
        <source>Recent files</source>
        <translation>최근 파일</translation>
    </message>
    <message>
        <source>Examples</source>
        <translation>예제</translation>
    </message>
    <message>
        <source>Go to the canvas (Esc)</source>
        <translation>캔버스로 가기 (Esc)</translation>
    </message>
</context>
<context>
    <name>carom::Game</name>
    <message>
        <source>Clear Recorded Game</source>
        <translation>기록된 게임 지우기</translation>
    </message>
    <message>
        <source>Keep Recorded Game</source>
        <translation>기록된 게임 보관</translation>
    </message>
    <message>
        <source>“%1” is looked for beside this level&apos;s file. Save the level first.</source>
        <translation>“%1” 파일은 이 레벨의 파일이 있는 폴더에서 찾습니다. 먼저 레벨을 저장하세요.</translation>
    </message>
    <message>
        <source>There is no file “%1”. Choose another under Next level in the scene&apos;s properties.</source>
        <translation>“%1” 파일이 없습니다. 장면 속성의 다음 레벨에서 다른 파일을 고르세요.</translation>
    </message>
    <message>
        <source>The next level could not be opened.</source>
        <translation>다음 레벨을 열 수 없습니다.</translation>
    </message>
    <message>
        <source>Your own game is set aside. Discard this one to have it back.</source>
        <translation>직접 한 게임은 따로 두었습니다. 이 게임을 버리면 돌아옵니다.</translation>
    </message>
    <message>
        <source>Your own game is back.</source>
        <translation>직접 한 게임이 돌아왔습니다.</translation>
    </message>
</context>
<context>
    <name>carom::GameActions</name>
    <message>
        <source>Play a G&amp;ame</source>
        <translation>게임 하기(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Take Over from Here</source>
        <translation>여기서부터 이어 하기(&amp;T)</translation>
    </message>
    <message>
        <source>Clear Recorded Ga&amp;me</source>
        <translation>기록된 게임 지우기(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Keep Recorded Game</source>
        <translation>기록된 게임 보관(&amp;K)</translation>
    </message>
    <message>
        <source>Keep your game in the level?</source>
        <translation>직접 한 게임을 레벨에 보관할까요?</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>보관</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>버리기</translation>
    </message>
    <message>
        <source>Discard Pla&amp;yed Game</source>
        <translation>플레이한 게임 버리기(&amp;Y)</translation>
    </message>
    <message>
        <source>The run is paused where the game ended. Home goes back to the start.</source>
        <translation>게임이 끝난 시점에 멈춰 있습니다. Home 키를 누르면 처음으로 돌아갑니다.</translation>
    </message>
    <message>
        <source>Game Keys...</source>
        <translation>게임 키...</translation>
    </message>
    <message>
        <source>Watch Recorded Game</source>
        <translation>기록된 게임 보기</translation>
    </message>
    <message>
        <source>Reduce Motion in Games</source>
        <translation>게임에서 움직임 효과 줄이기</translation>
    </message>
    <message>
        <source>Keep Carom&apos;s game in the level?</source>
        <translation>Carom의 게임을 레벨에 보관할까요?</translation>
    </message>
</context>
<context>
    <name>carom::GameChart</name>
    <message>
        <source>The games of the playtest</source>
        <translation>플레이테스트의 게임</translation>
    </message>
    <message>
        <source>Game %1: %2, %3. Click to watch it.</source>
        <translation>게임 %1: %2, %3. 클릭하면 볼 수 있습니다.</translation>
    </message>
    <message>
        <source>median</source>
        <translation>중앙값</translation>
    </message>
    <message>
        <source>before the edit</source>
        <translation>편집 전</translation>
    </message>
</context>
<context>
    <name>carom::GameKeys</name>
    <message>
        <source>Left</source>
        <translation>왼쪽</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>오른쪽</translation>
    </message>
    <message>
        <source>Launch</source>
        <translation>발사</translation>
    </message>
    <message>
        <source>Nudge left</source>
        <translation>왼쪽으로 흔들기</translation>
    </message>
    <message>
        <source>Nudge right</source>
        <translation>오른쪽으로 흔들기</translation>
    </message>
    <message>
        <source>Action</source>
        <translation>동작</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>다시 시작</translation>
    </message>
    <message>
        <source>%1 or %2</source>
        <translation>%1 또는 %2</translation>
    </message>
    <message>
        <source>“%1” needs a key.</source>
        <translation>“%1”에는 키가 있어야 합니다.</translation>
    </message>
    <message>
        <source>Space pauses the game. Choose another key.</source>
        <translation>Space는 게임을 일시 정지하는 키입니다. 다른 키를 고르세요.</translation>
    </message>
    <message>
        <source>The editor needs that key. Choose a letter, a digit, a sign or an arrow.</source>
        <translation>편집기가 쓰는 키입니다. 글자, 숫자, 기호 또는 화살표 키를 고르세요.</translation>
    </message>
    <message>
        <source>%1 is already a key for “%2”. Change that one first.</source>
        <translation>%1 키는 이미 “%2”에 쓰입니다. 그 키부터 바꾸세요.</translation>
    </message>
    <message>
        <source>Confirm</source>
        <translation>확인</translation>
    </message>
</context>
<context>
    <name>carom::GameKeysDialog</name>
    <message>
        <source>Game Keys</source>
        <translation>게임 키</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>키</translation>
    </message>
    <message>
        <source>Second key</source>
        <translation>보조 키</translation>
    </message>
    <message>
        <source>Click a button, then press its new key. Delete removes a second key.</source>
        <translation>버튼을 클릭한 뒤 새 키를 누르세요. Delete는 보조 키를 지웁니다.</translation>
    </message>
    <message>
        <source>Press a key</source>
        <translation>키를 누르세요</translation>
    </message>
</context>
<context>
    <name>carom::GeometryBar</name>
    <message>
        <source>Length</source>
        <translation>길이</translation>
    </message>
    <message>
        <source>Angle</source>
        <translation>각도</translation>
    </message>
    <message>
        <source>Bend</source>
        <translation>굽힘</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>너비</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>높이</translation>
    </message>
    <message>
        <source>Radius</source>
        <translation>반지름</translation>
    </message>
    <message>
        <source>X</source>
        <translation>X</translation>
    </message>
    <message>
        <source>Y</source>
        <translation>Y</translation>
    </message>
</context>
<context>
    <name>carom::ImpactTableModel</name>
    <message>
        <source>Time (s)</source>
        <translation>시간 (s)</translation>
    </message>
    <message>
        <source>Frame</source>
        <translation>프레임</translation>
    </message>
    <message>
        <source>Ball</source>
        <translation>공</translation>
    </message>
    <message>
        <source>In (px/s)</source>
        <translation>입사 (px/s)</translation>
    </message>
    <message>
        <source>Out (px/s)</source>
        <translation>반사 (px/s)</translation>
    </message>
    <message>
        <source>Angle in</source>
        <translation>입사각</translation>
    </message>
    <message>
        <source>Angle out</source>
        <translation>반사각</translation>
    </message>
    <message>
        <source>Bounce b</source>
        <translation>반동 b</translation>
    </message>
    <message>
        <source>Friction f</source>
        <translation>마찰 f</translation>
    </message>
    <message>
        <source>Energy kept</source>
        <translation>남은 에너지</translation>
    </message>
    <message>
        <source>Ball %1</source>
        <translation>공 %1</translation>
    </message>
    <message>
        <source>Wall %1</source>
        <translation>벽 %1</translation>
    </message>
    <message>
        <source>%1°</source>
        <translation>%1°</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1%</translation>
    </message>
    <message>
        <source>Hits</source>
        <translation>충돌 대상</translation>
    </message>
    <message>
        <source>Launched ball %1</source>
        <translation>발사된 공 %1</translation>
    </message>
</context>
<context>
    <name>carom::ImpactsPanel</name>
    <message>
        <source>Save as CSV...</source>
        <translation>CSV로 저장...</translation>
    </message>
    <message>
        <source>Lists only the impacts of the selected balls and walls.</source>
        <translation>선택한 공과 벽의 충돌만 보여 줍니다.</translation>
    </message>
    <message>
        <source>%1-impacts.csv</source>
        <translation>%1-충돌.csv</translation>
    </message>
    <message>
        <source>Save Impacts</source>
        <translation>충돌 저장</translation>
    </message>
    <message>
        <source>CSV files (*.csv)</source>
        <translation>CSV 파일 (*.csv)</translation>
    </message>
    <message>
        <source>Impacts</source>
        <translation>충돌</translation>
    </message>
    <message>
        <source>Only the first %L1 impacts from %2 s to %3 s. Zoom the timeline in to see the rest.</source>
        <translation>%2초부터 %3초까지의 충돌 중 처음 %L1개만 표시합니다. 나머지는 타임라인을 확대해 보세요.</translation>
    </message>
    <message>
        <source>Impacts from %2 s to %3 s: %L1</source>
        <translation>%2초부터 %3초까지의 충돌: %L1</translation>
    </message>
    <message>
        <source>Saving %1...</source>
        <translation>%1 저장 중...</translation>
    </message>
    <message>
        <source>The range holds more than %L1 impacts. Zoom the timeline in, or list only the selection.</source>
        <translation>이 구간의 충돌이 %L1개를 넘습니다. 타임라인을 확대하거나 선택한 것만 표시하세요.</translation>
    </message>
    <message>
        <source>Impacts Not Saved</source>
        <translation>충돌을 저장하지 못함</translation>
    </message>
</context>
<context>
    <name>carom::ImportDialog</name>
    <message>
        <source>Add to the &amp;open level</source>
        <translation>열려 있는 레벨에 추가(&amp;O)</translation>
    </message>
    <message>
        <source>Import %1</source>
        <translation>%1 가져오기</translation>
    </message>
    <message>
        <source>&amp;Layers</source>
        <translation>레이어(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;All</source>
        <translation>모두(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;None</source>
        <translation>없음(&amp;N)</translation>
    </message>
    <message>
        <source>What is skipped, and why</source>
        <translation>건너뛴 것과 그 이유</translation>
    </message>
    <message>
        <source>Without this, the file becomes a new level in a window of its own.</source>
        <translation>끄면 파일이 별도 창에서 새 레벨이 됩니다.</translation>
    </message>
    <message>
        <source>&amp;Import</source>
        <translation>가져오기(&amp;I)</translation>
    </message>
    <message>
        <source>Use as &amp;Reference Image</source>
        <translation>참조 이미지로 사용(&amp;R)</translation>
    </message>
    <message>
        <source>Makes no walls, and shows the drawing behind the level for you to trace.</source>
        <translation>벽을 만들지 않고, 따라 그릴 수 있도록 도면을 레벨 뒤에 보여 줍니다.</translation>
    </message>
    <message>
        <source>There is nothing to import.</source>
        <translation>가져올 것이 없습니다.</translation>
    </message>
    <message>
        <source>The file could not be imported.</source>
        <translation>파일을 가져올 수 없습니다.</translation>
    </message>
    <message>
        <source>Skipped or changed: %1</source>
        <translation>건너뛰거나 바꾼 것: %1</translation>
    </message>
    <message>
        <source>Reading...</source>
        <translation>읽는 중...</translation>
    </message>
    <message>
        <source>Walls: %1    Materials: %2</source>
        <translation>벽: %1    재질: %2</translation>
    </message>
    <message>
        <source>Groups: %1</source>
        <translation>그룹: %1</translation>
    </message>
    <message>
        <source>Rules: %1</source>
        <translation>규칙: %1</translation>
    </message>
</context>
<context>
    <name>carom::ImportFlow</name>
    <message>
        <source>Import</source>
        <translation>가져오기</translation>
    </message>
</context>
<context>
    <name>carom::ImportLayers</name>
    <message>
        <source>Layers to import</source>
        <translation>가져올 레이어</translation>
    </message>
    <message>
        <source>Layer</source>
        <translation>레이어</translation>
    </message>
    <message>
        <source>Solid tiles</source>
        <translation>단단한 타일</translation>
    </message>
    <message>
        <source>Walls</source>
        <translation>벽</translation>
    </message>
    <message>
        <source>A tile without a collision shape becomes a solid rectangle.</source>
        <translation>충돌 도형이 없는 타일이 단단한 사각형이 됩니다.</translation>
    </message>
    <message>
        <source>(no layer)</source>
        <translation>(레이어 없음)</translation>
    </message>
    <message>
        <source>switched off</source>
        <translation>꺼짐</translation>
    </message>
    <message>
        <source>It is hidden in the file, so it comes in switched off: balls pass through.</source>
        <translation>파일에서 숨겨져 있어 꺼진 상태로 들어옵니다. 공이 그대로 통과합니다.</translation>
    </message>
</context>
<context>
    <name>carom::ImportPreview</name>
    <message>
        <source>Preview</source>
        <translation>미리 보기</translation>
    </message>
</context>
<context>
    <name>carom::ImportSize</name>
    <message>
        <source>Scale</source>
        <translation>배율</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>너비</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>높이</translation>
    </message>
    <message>
        <source>Units for each pixel of the file</source>
        <translation>파일의 픽셀 하나에 해당하는 단위 수</translation>
    </message>
    <message>
        <source>In units</source>
        <translation>단위 기준</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
</context>
<context>
    <name>carom::InspectorPanel</name>
    <message>
        <source>Click an impact on a ball’s path, or step to one, to see how the bounce is worked out.</source>
        <translation>공의 경로에서 충돌을 클릭하거나 충돌로 이동하면 반동 계산 과정을 볼 수 있습니다.</translation>
    </message>
    <message>
        <source>ball %1</source>
        <translation>공 %1</translation>
    </message>
    <message>
        <source>Impact %1 of %2</source>
        <translation>%2의 충돌 %1</translation>
    </message>
    <message>
        <source>As the level is now, the ball does not make this impact.</source>
        <translation>현재 레벨에서는 이 충돌이 일어나지 않습니다.</translation>
    </message>
    <message>
        <source>on %1, at %2 s</source>
        <translation>%1에서, %2초</translation>
    </message>
    <message>
        <source>wall %1</source>
        <translation>벽 %1</translation>
    </message>
    <message>
        <source>This impact has already happened. It is shown as it would be in the edited level, played from the start.</source>
        <translation>이미 일어난 충돌입니다. 편집한 레벨을 처음부터 재생했을 때의 모습으로 보여 줍니다.</translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation>“%1”</translation>
    </message>
    <message>
        <source>launched ball %1</source>
        <translation>발사된 공 %1</translation>
    </message>
</context>
<context>
    <name>carom::LayersPanel</name>
    <message>
        <source>Delete the layer, and keep its objects</source>
        <translation>레이어만 삭제하고 개체는 남기기</translation>
    </message>
    <message>
        <source>Move the selection to the layer</source>
        <translation>선택한 개체를 이 레이어로 옮기기</translation>
    </message>
    <message>
        <source>Layers</source>
        <translation>레이어</translation>
    </message>
    <message>
        <source>Layer</source>
        <translation>레이어</translation>
    </message>
    <message>
        <source>Hide</source>
        <translation>숨김</translation>
    </message>
    <message>
        <source>Lock</source>
        <translation>잠금</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>끔</translation>
    </message>
    <message>
        <source>New objects go to the layer in bold.</source>
        <translation>새 개체는 굵게 표시된 레이어에 들어갑니다.</translation>
    </message>
    <message>
        <source>Takes the layer out of the simulation.</source>
        <translation>레이어를 시뮬레이션에서 뺍니다.</translation>
    </message>
    <message>
        <source>Add a layer</source>
        <translation>레이어 추가</translation>
    </message>
    <message>
        <source>While this layer is hidden or locked, new objects get no layer.</source>
        <translation>이 레이어가 숨겨지거나 잠긴 동안에는 새 개체에 레이어가 지정되지 않습니다.</translation>
    </message>
    <message>
        <source>(no layer)</source>
        <translation>(레이어 없음)</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Hide Layer</source>
        <translation>레이어 숨기기</translation>
    </message>
    <message>
        <source>Lock Layer</source>
        <translation>레이어 잠그기</translation>
    </message>
    <message>
        <source>Turn Layer Off</source>
        <translation>레이어 끄기</translation>
    </message>
    <message>
        <source>Show Layer</source>
        <translation>레이어 표시</translation>
    </message>
    <message>
        <source>Unlock Layer</source>
        <translation>레이어 잠금 해제</translation>
    </message>
    <message>
        <source>Turn Layer On</source>
        <translation>레이어 켜기</translation>
    </message>
    <message>
        <source>A layer needs a name.</source>
        <translation>레이어에는 이름이 필요합니다.</translation>
    </message>
    <message>
        <source>There is a layer called &quot;%1&quot; already.</source>
        <translation>&quot;%1&quot; 레이어가 이미 있습니다.</translation>
    </message>
    <message>
        <source>Rename Layer</source>
        <translation>레이어 이름 바꾸기</translation>
    </message>
    <message>
        <source>Add Layer</source>
        <translation>레이어 추가</translation>
    </message>
    <message>
        <source>Delete Layer</source>
        <translation>레이어 삭제</translation>
    </message>
    <message>
        <source>Move to Layer</source>
        <translation>레이어로 옮기기</translation>
    </message>
</context>
<context>
    <name>carom::LessonWindow</name>
    <message>
        <source>&amp;Learn</source>
        <translation>배우기(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;How a Bounce Works</source>
        <translation>공은 어떻게 튕길까(&amp;H)</translation>
    </message>
    <message>
        <source>Step &amp;%1: %2</source>
        <translation>&amp;%1단계: %2</translation>
    </message>
    <message>
        <source>Projections</source>
        <translation>투영</translation>
    </message>
    <message>
        <source>Bounce and Friction</source>
        <translation>반동과 마찰</translation>
    </message>
    <message>
        <source>One Frame</source>
        <translation>한 프레임</translation>
    </message>
    <message>
        <source>Many Walls</source>
        <translation>여러 개의 벽</translation>
    </message>
    <message>
        <source>The Leak</source>
        <translation>벽을 뚫는 공</translation>
    </message>
    <message>
        <source>ko</source>
        <comment>the code of the other language</comment>
        <translation>en</translation>
    </message>
    <message>
        <source>How a Bounce Works</source>
        <translation>공은 어떻게 튕길까</translation>
    </message>
    <message>
        <source>Figure</source>
        <translation>그림</translation>
    </message>
    <message>
        <source>Tab chooses a point, and the arrow keys move it.</source>
        <translation>Tab으로 점을 고르고 화살표 키로 옮깁니다.</translation>
    </message>
    <message>
        <source>한국어</source>
        <comment>the other language, by its own name</comment>
        <translation>English</translation>
    </message>
    <message>
        <source>Full Screen</source>
        <translation>전체 화면</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>초기화</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>이전</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>다음</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>재생</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>일시 정지</translation>
    </message>
</context>
<context>
    <name>carom::LivePathActions</name>
    <message>
        <source>&amp;Live Path</source>
        <translation>예상 경로(&amp;L)</translation>
    </message>
    <message>
        <source> s</source>
        <translation> 초</translation>
    </message>
    <message>
        <source>How far ahead the live path looks</source>
        <translation>예상 경로가 내다보는 시간</translation>
    </message>
    <message>
        <source>Live path length</source>
        <translation>예상 경로 길이</translation>
    </message>
    <message>
        <source>Live Path L&amp;ength…</source>
        <translation>예상 경로 길이(&amp;E)…</translation>
    </message>
    <message>
        <source>Live Path</source>
        <translation>예상 경로</translation>
    </message>
    <message>
        <source>Seconds to look ahead:</source>
        <translation>내다볼 시간(초):</translation>
    </message>
    <message>
        <source>Look ahead</source>
        <translation>미리 보기 시간</translation>
    </message>
</context>
<context>
    <name>carom::ManualWindow</name>
    <message>
        <source>No passage has all these words.</source>
        <translation>이 낱말이 모두 들어 있는 부분이 없습니다. 설명서는 영어로 되어 있습니다.</translation>
    </message>
    <message>
        <source>Carom Manual</source>
        <translation>Carom 설명서 (영어)</translation>
    </message>
    <message>
        <source>Search the manual</source>
        <translation>설명서 검색 (영어)</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>목차</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>뒤로</translation>
    </message>
    <message>
        <source>Forward</source>
        <translation>앞으로</translation>
    </message>
</context>
<context>
    <name>carom::MaterialChooser</name>
    <message>
        <source>(none)</source>
        <translation>(없음)</translation>
    </message>
    <message>
        <source>Bounce %1, friction %2 (share kept)</source>
        <translation>반동 %1, 마찰 %2 (유지 비율)</translation>
    </message>
</context>
<context>
    <name>carom::MaterialEditor</name>
    <message>
        <source>Change the colour</source>
        <translation>색 바꾸기</translation>
    </message>
    <message>
        <source>Name of the material</source>
        <translation>재질 이름</translation>
    </message>
    <message>
        <source>Type here to rename the material.</source>
        <translation>여기에 입력해 재질 이름을 바꾸세요.</translation>
    </message>
    <message>
        <source>Set Material&apos;s %1</source>
        <translation>재질의 %1 설정</translation>
    </message>
    <message>
        <source>A material needs a name.</source>
        <translation>재질에는 이름이 필요합니다.</translation>
    </message>
    <message>
        <source>There is a material called &quot;%1&quot; already.</source>
        <translation>&quot;%1&quot; 재질이 이미 있습니다.</translation>
    </message>
    <message>
        <source>Rename Material</source>
        <translation>재질 이름 바꾸기</translation>
    </message>
    <message>
        <source>Colour of the Material</source>
        <translation>재질의 색</translation>
    </message>
    <message>
        <source>Recolour Material</source>
        <translation>재질 색 바꾸기</translation>
    </message>
    <message>
        <source>Look and sound</source>
        <translation>모습과 소리</translation>
    </message>
</context>
<context>
    <name>carom::MaterialsPanel</name>
    <message>
        <source>Delete Material</source>
        <translation>재질 삭제</translation>
    </message>
    <message>
        <source>Objects made of &quot;%1&quot;: %2. What takes its place?</source>
        <translation>&quot;%1&quot; 재질을 쓰는 개체가 %2개 있습니다. 무엇으로 바꿀까요?</translation>
    </message>
    <message>
        <source>Replacement</source>
        <translation>대신 쓸 재질</translation>
    </message>
    <message>
        <source>Replace and Delete</source>
        <translation>바꾸고 삭제</translation>
    </message>
    <message>
        <source>Delete the material</source>
        <translation>재질 삭제</translation>
    </message>
    <message>
        <source>Add a material like this one</source>
        <translation>이것과 같은 재질 추가</translation>
    </message>
    <message>
        <source>Materials</source>
        <translation>재질</translation>
    </message>
    <message>
        <source>(none)</source>
        <translation>(없음)</translation>
    </message>
    <message>
        <source>material</source>
        <translation>재질</translation>
    </message>
    <message>
        <source>Add Material</source>
        <translation>재질 추가</translation>
    </message>
    <message>
        <source>Click a material to use it for new walls and, with the Select or Nodes tool, for the selection.
Right-click to leave the selection as it is.</source>
        <translation>재질을 클릭하면 새 벽에 적용되고, 선택 도구나 노드 도구에서는 선택한 개체에도 적용됩니다.
오른쪽 클릭하면 선택한 개체는 그대로 둡니다.</translation>
    </message>
    <message>
        <source>Set Material</source>
        <translation>재질 설정</translation>
    </message>
    <message>
        <source>Edit the material</source>
        <translation>재질 편집</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>편집</translation>
    </message>
</context>
<context>
    <name>carom::ObjectChooser</name>
    <message>
        <source>Nothing</source>
        <translation>없음</translation>
    </message>
</context>
<context>
    <name>carom::ObjectListModel</name>
    <message>
        <source>Wall</source>
        <translation>벽</translation>
    </message>
    <message>
        <source>Ball</source>
        <translation>공</translation>
    </message>
    <message>
        <source>Zone</source>
        <translation>영역</translation>
    </message>
    <message>
        <source>Launcher</source>
        <translation>발사기</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>이름</translation>
    </message>
    <message>
        <source>Layer</source>
        <translation>레이어</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>이름 바꾸기</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>그룹</translation>
    </message>
    <message>
        <source>Rule</source>
        <translation>규칙</translation>
    </message>
    <message>
        <source>Art</source>
        <translation>장식</translation>
    </message>
</context>
<context>
    <name>carom::ObjectsPanel</name>
    <message>
        <source>Search the objects</source>
        <translation>개체 검색</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>검색</translation>
    </message>
    <message>
        <source>Objects</source>
        <translation>개체</translation>
    </message>
    <message>
        <source>&amp;Find Object</source>
        <translation>개체 찾기(&amp;F)</translation>
    </message>
    <message>
        <source>Undo history</source>
        <translation>실행 취소 기록</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>시작</translation>
    </message>
    <message>
        <source>History</source>
        <translation>기록</translation>
    </message>
    <message>
        <source>Finds a name, kind, id, layer, material or prefab. Enter selects all that is found.</source>
        <translation>이름, 종류, ID, 레이어, 재질, 프리팹으로 찾습니다. Enter를 누르면 찾은 것을 모두 선택합니다.</translation>
    </message>
    <message>
        <source>Layers</source>
        <translation>레이어</translation>
    </message>
</context>
<context>
    <name>carom::OutcomeMapView</name>
    <message>
        <source>Outcomes by angle and speed</source>
        <translation>각도와 속력에 따른 결과</translation>
    </message>
    <message>
        <source>%1°, speed %2: %3 (%4 of %5 shots)</source>
        <translation>%1°, 속력 %2: %3 (샷 %5개 중 %4개)</translation>
    </message>
    <message>
        <source>A sweep maps where each angle and speed ends. Click the map to load a shot.</source>
        <translation>스윕은 각도와 속력마다 공이 어디서 끝나는지 보여 줍니다. 지도를 클릭하면 그 샷을 불러옵니다.</translation>
    </message>
    <message>
        <source>Speed by angle</source>
        <translation>각도별 속력</translation>
    </message>
</context>
<context>
    <name>carom::PaintChooser</name>
    <message>
        <source>Automatic</source>
        <translation>자동</translation>
    </message>
    <message>
        <source>Other Colour...</source>
        <translation>다른 색...</translation>
    </message>
    <message>
        <source>Backdrop</source>
        <translation>배경</translation>
    </message>
    <message>
        <source>Floor</source>
        <translation>바닥</translation>
    </message>
    <message>
        <source>Wall</source>
        <translation>벽</translation>
    </message>
    <message>
        <source>Accent</source>
        <translation>강조</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>밝은색</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>어두운색</translation>
    </message>
    <message>
        <source>Red</source>
        <translation>빨강</translation>
    </message>
    <message>
        <source>Orange</source>
        <translation>주황</translation>
    </message>
    <message>
        <source>Yellow</source>
        <translation>노랑</translation>
    </message>
    <message>
        <source>Green</source>
        <translation>초록</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>파랑</translation>
    </message>
    <message>
        <source>Purple</source>
        <translation>보라</translation>
    </message>
    <message>
        <source>Wood</source>
        <translation>나무</translation>
    </message>
    <message>
        <source>Metal</source>
        <translation>금속</translation>
    </message>
    <message>
        <source>Sand</source>
        <translation>모래</translation>
    </message>
    <message>
        <source>Water</source>
        <translation>물</translation>
    </message>
    <message>
        <source>None</source>
        <translation>없음</translation>
    </message>
</context>
<context>
    <name>carom::PartActions</name>
    <message>
        <source>&amp;Wall Into Part</source>
        <translation>벽을 부품으로(&amp;W)</translation>
    </message>
    <message>
        <source>Re&amp;verse One-Way Side</source>
        <translation>일방통행 방향 뒤집기(&amp;V)</translation>
    </message>
    <message>
        <source>Select a one-way wall first.</source>
        <translation>먼저 일방통행 벽을 선택하세요.</translation>
    </message>
    <message>
        <source>Turn Into &amp;Zone</source>
        <translation>영역으로 바꾸기(&amp;Z)</translation>
    </message>
    <message>
        <source>Select a closed wall or a circle first.</source>
        <translation>먼저 닫힌 벽이나 원을 선택하세요.</translation>
    </message>
    <message>
        <source>Select a wall first.</source>
        <translation>먼저 벽을 선택하세요.</translation>
    </message>
    <message>
        <source>Make &amp;Left Flipper</source>
        <translation>왼쪽 플리퍼로 만들기(&amp;L)</translation>
    </message>
    <message>
        <source>Make &amp;Right Flipper</source>
        <translation>오른쪽 플리퍼로 만들기(&amp;R)</translation>
    </message>
    <message>
        <source>Make &amp;Spinner</source>
        <translation>회전체로 만들기(&amp;S)</translation>
    </message>
    <message>
        <source>Make S&amp;huttle</source>
        <translation>왕복체로 만들기(&amp;H)</translation>
    </message>
    <message>
        <source>Make &amp;Paddle</source>
        <translation>패들로 만들기(&amp;P)</translation>
    </message>
    <message>
        <source>Make S&amp;till</source>
        <translation>움직임 없애기(&amp;T)</translation>
    </message>
</context>
<context>
    <name>carom::PartPlacer</name>
    <message>
        <source>The part &quot;%1&quot; cannot be used. Mend its file, or remove it from your parts folder.</source>
        <translation>&quot;%1&quot; 부품을 쓸 수 없습니다. 파일을 고치거나 부품 폴더에서 지우세요.</translation>
    </message>
    <message>
        <source>%1: click or press Enter to place it, with Shift to place more. Arrow keys move it. Ctrl inverts snapping. Esc cancels.</source>
        <translation>%1: 클릭하거나 Enter를 눌러 놓으세요. Shift: 계속 놓기. 화살표 키: 이동. Ctrl: 스냅 반전. Esc: 취소.</translation>
    </message>
    <message>
        <source>Add %1</source>
        <translation>%1 추가</translation>
    </message>
</context>
<context>
    <name>carom::PartsPalette</name>
    <message>
        <source>Parts</source>
        <translation>부품</translation>
    </message>
    <message>
        <source>My part</source>
        <translation>내 부품</translation>
    </message>
    <message>
        <source>&amp;Save Selection as Part...</source>
        <translation>선택 항목을 부품으로 저장(&amp;S)...</translation>
    </message>
    <message>
        <source>&amp;Open Parts Folder</source>
        <translation>부품 폴더 열기(&amp;O)</translation>
    </message>
    <message>
        <source>Your parts are in %1.</source>
        <translation>내 부품은 %1 폴더에 있습니다.</translation>
    </message>
    <message>
        <source>The folder %1 could not be made.</source>
        <translation>%1 폴더를 만들 수 없습니다.</translation>
    </message>
    <message>
        <source>Save Selection as Part</source>
        <translation>선택 항목을 부품으로 저장</translation>
    </message>
    <message>
        <source>Name:</source>
        <translation>이름:</translation>
    </message>
    <message>
        <source>You have a part named &quot;%1&quot; already. Replace it?</source>
        <translation>&quot;%1&quot; 부품이 이미 있습니다. 바꿀까요?</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is now among the parts.</source>
        <translation>&quot;%1&quot; 부품을 저장했습니다.</translation>
    </message>
    <message>
        <source>The part could not be saved.</source>
        <translation>부품을 저장할 수 없습니다.</translation>
    </message>
    <message>
        <source>Add &amp;Part</source>
        <translation>부품 추가(&amp;P)</translation>
    </message>
    <message>
        <source>The prefab %1 gives linked copies: editing one changes all.</source>
        <translation>%1 프리팹의 연결된 사본을 놓습니다. 하나를 고치면 모두 바뀝니다.</translation>
    </message>
    <message>
        <source>Your own</source>
        <translation>내 부품</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is now among the parts, with stand-ins for the other things that its rules name.</source>
        <translation>&quot;%1&quot; 부품을 추가했습니다. 규칙이 가리키는 다른 개체는 대역으로 함께 저장했습니다.</translation>
    </message>
</context>
<context>
    <name>carom::PictureChooser</name>
    <message>
        <source>None</source>
        <translation>없음</translation>
    </message>
    <message>
        <source>Choose File...</source>
        <translation>파일 선택...</translation>
    </message>
    <message>
        <source>Choose Picture</source>
        <translation>그림 선택</translation>
    </message>
</context>
<context>
    <name>carom::PictureDialog</name>
    <message>
        <source>Export Picture</source>
        <translation>그림 내보내기</translation>
    </message>
    <message>
        <source>&amp;Save...</source>
        <translation>저장(&amp;S)...</translation>
    </message>
    <message>
        <source>C&amp;opy</source>
        <translation>복사(&amp;O)</translation>
    </message>
    <message>
        <source>Drawing...</source>
        <translation>그리는 중...</translation>
    </message>
    <message>
        <source>%1 × %2 pixels</source>
        <translation>%1 × %2 픽셀</translation>
    </message>
    <message>
        <source>PNG pictures</source>
        <translation>PNG 그림</translation>
    </message>
    <message>
        <source>SVG pictures</source>
        <translation>SVG 그림</translation>
    </message>
    <message>
        <source>The picture is on the clipboard.</source>
        <translation>그림을 클립보드에 복사했습니다.</translation>
    </message>
</context>
<context>
    <name>carom::PictureForm</name>
    <message>
        <source>Whole level</source>
        <translation>레벨 전체</translation>
    </message>
    <message>
        <source>Current view</source>
        <translation>현재 화면</translation>
    </message>
    <message>
        <source>Start at the pla&amp;yhead, %1 s</source>
        <translation>재생 위치 %1초에서 시작(&amp;Y)</translation>
    </message>
    <message>
        <source>&amp;Paths:</source>
        <translation>경로(&amp;P):</translation>
    </message>
    <message>
        <source>None</source>
        <translation>없음</translation>
    </message>
    <message>
        <source>An impact by number</source>
        <translation>번호로 고른 충돌</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>밝게</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>어둡게</translation>
    </message>
    <message>
        <source>Transparent back&amp;ground</source>
        <translation>투명한 배경(&amp;G)</translation>
    </message>
    <message>
        <source>Length of the paths</source>
        <translation>경로의 길이</translation>
    </message>
    <message>
        <source> s</source>
        <translation> 초</translation>
    </message>
    <message>
        <source> pixels</source>
        <translation> 픽셀</translation>
    </message>
    <message>
        <source>The inspected bounce</source>
        <translation>살펴보는 중인 충돌</translation>
    </message>
    <message>
        <source>&amp;Area:</source>
        <translation>영역(&amp;A):</translation>
    </message>
    <message>
        <source>Co&amp;nstruction:</source>
        <translation>작도(&amp;N):</translation>
    </message>
    <message>
        <source>&amp;Impact:</source>
        <translation>충돌(&amp;I):</translation>
    </message>
    <message>
        <source>&amp;Width:</source>
        <translation>너비(&amp;W):</translation>
    </message>
    <message>
        <source>&amp;Theme:</source>
        <translation>테마(&amp;T):</translation>
    </message>
    <message>
        <source>&amp;Format:</source>
        <translation>형식(&amp;F):</translation>
    </message>
    <message>
        <source>Finished look</source>
        <translation>완성된 모습</translation>
    </message>
</context>
<context>
    <name>carom::PicturePreview</name>
    <message>
        <source>Preview</source>
        <translation>미리 보기</translation>
    </message>
</context>
<context>
    <name>carom::PlaybackActions</name>
    <message>
        <source>&amp;Rewind</source>
        <translation>처음으로(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Step One Frame</source>
        <translation>한 프레임 앞으로(&amp;S)</translation>
    </message>
    <message>
        <source>Step One Frame &amp;Back</source>
        <translation>한 프레임 뒤로(&amp;B)</translation>
    </message>
    <message>
        <source>&amp;Next Impact</source>
        <translation>다음 충돌(&amp;N)</translation>
    </message>
    <message>
        <source>Pre&amp;vious Impact</source>
        <translation>이전 충돌(&amp;V)</translation>
    </message>
    <message>
        <source>No impact in the next %1 minutes</source>
        <translation>앞으로 %1분 동안 충돌이 없습니다</translation>
    </message>
    <message>
        <source>No earlier impact</source>
        <translation>이전 충돌이 없습니다</translation>
    </message>
    <message>
        <source>&amp;Pause	Space</source>
        <translation>일시 정지(&amp;P)	Space</translation>
    </message>
    <message>
        <source>&amp;Play	Space</source>
        <translation>재생(&amp;P)	Space</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>일시 정지</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>재생</translation>
    </message>
    <message>
        <source>Pause (Space)</source>
        <translation>일시 정지 (Space)</translation>
    </message>
    <message>
        <source>Play (Space)</source>
        <translation>재생 (Space)</translation>
    </message>
    <message>
        <source>Next Firing</source>
        <translation>다음 발동</translation>
    </message>
    <message>
        <source>Previous Firing</source>
        <translation>이전 발동</translation>
    </message>
    <message>
        <source>No firing in the next %1 minutes</source>
        <translation>앞으로 %1분 동안 발동이 없습니다</translation>
    </message>
    <message>
        <source>No firing involves the selection in the next %1 minutes</source>
        <translation>앞으로 %1분 동안 선택 항목과 관련된 발동이 없습니다</translation>
    </message>
    <message>
        <source>No earlier firing</source>
        <translation>이전 발동이 없습니다</translation>
    </message>
    <message>
        <source>No earlier firing involves the selection</source>
        <translation>선택 항목과 관련된 이전 발동이 없습니다</translation>
    </message>
    <message>
        <source>The level has no rules</source>
        <translation>레벨에 규칙이 없습니다</translation>
    </message>
</context>
<context>
    <name>carom::PlayerWords</name>
    <message>
        <source>There is nothing to win: the level has no goal, and no rule that wins.</source>
        <translation>이길 방법이 없습니다. 레벨에 골도, 승리 규칙도 없습니다.</translation>
    </message>
    <message>
        <source>No win was found. Tries: %1. There may still be one.</source>
        <translation>승리를 찾지 못했습니다. 시도: %1회. 그래도 이기는 방법이 있을 수 있습니다.</translation>
    </message>
    <message>
        <source>It can be won, in a game of %1 s.</source>
        <translation>%1초짜리 게임으로 이길 수 있습니다.</translation>
    </message>
    <message>
        <source>It can be won, in a game of %1 s that scores %2.</source>
        <translation>%2점을 내는 %1초짜리 게임으로 이길 수 있습니다.</translation>
    </message>
    <message>
        <source>It can be won. The fewest putts found: %1.</source>
        <translation>이길 수 있습니다. 찾은 최소 퍼트 수: %1.</translation>
    </message>
    <message>
        <source>Small slips forgiven, putt by putt: %1.</source>
        <translation>퍼트마다 작은 실수를 견디는 비율: %1.</translation>
    </message>
    <message>
        <source>The shortest win is a short cut: it does without %1.</source>
        <translation>가장 짧은 승리는 지름길입니다. %1 없이 이깁니다.</translation>
    </message>
    <message>
        <source>The shortest win is a short cut: it is %1 under par.</source>
        <translation>가장 짧은 승리는 지름길입니다. 파보다 %1 적습니다.</translation>
    </message>
    <message>
        <source>Suggested par: %1, which a model of a skilled player makes in half its games or more.</source>
        <translation>추천 파: %1. 숙련자 모델이 게임의 절반 이상에서 해내는 수입니다.</translation>
    </message>
    <message>
        <source>No par is suggested, since a model of a skilled player did not win half its games.</source>
        <translation>숙련자 모델이 게임의 절반도 이기지 못해 파를 추천하지 않습니다.</translation>
    </message>
    <message>
        <source>The furthest game cleared %1 of %2.</source>
        <translation>가장 멀리 간 게임은 %2개 중 %1개를 없앴습니다.</translation>
    </message>
    <message>
        <source>A ball came within %1 of a goal.</source>
        <translation>공이 골에서 %1 거리까지 갔습니다.</translation>
    </message>
    <message>
        <source>The furthest game brought “%1” to %2.</source>
        <translation>가장 멀리 간 게임에서 “%1”의 값은 %2입니다.</translation>
    </message>
    <message>
        <source>It never set off %1.</source>
        <translation>한 번도 발동하지 않은 것: %1.</translation>
    </message>
    <message>
        <source>The furthest game lasted %1 s.</source>
        <translation>가장 멀리 간 게임은 %1초 동안 이어졌습니다.</translation>
    </message>
    <message>
        <source>These players are models, not people. Trust a difference between two levels more than any one figure.</source>
        <translation>이 플레이어들은 사람이 아니라 모델입니다. 수치 하나보다 두 레벨의 차이를 더 믿으세요.</translation>
    </message>
    <message>
        <source>novice</source>
        <translation>초보자</translation>
    </message>
    <message>
        <source>casual</source>
        <translation>일반인</translation>
    </message>
    <message>
        <source>skilled</source>
        <translation>숙련자</translation>
    </message>
    <message>
        <source>expert</source>
        <translation>전문가</translation>
    </message>
    <message>
        <source>%1: reacts in %2 ms, and errs by %3 ms, %4° and %5% of a shot&apos;s strength</source>
        <translation>%1: 반응 %2 ms, 오차는 %3 ms, %4°, 세기의 %5%</translation>
    </message>
    <message>
        <source>Games won</source>
        <translation>이긴 게임</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>점수</translation>
    </message>
    <message>
        <source>Putts</source>
        <translation>퍼트</translation>
    </message>
    <message>
        <source>A ball lasts (s)</source>
        <translation>공의 수명 (초)</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1%</translation>
    </message>
    <message>
        <source>won</source>
        <translation>승리</translation>
    </message>
    <message>
        <source>lost</source>
        <translation>패배</translation>
    </message>
    <message>
        <source>stuck</source>
        <translation>멈춤</translation>
    </message>
    <message>
        <source>given up</source>
        <translation>포기</translation>
    </message>
    <message>
        <source>Easier to reach: %1, in %2 of the games, from %3.</source>
        <translation>닿기 쉬워짐: %1, 게임의 %3에서 %2로.</translation>
    </message>
    <message>
        <source>Harder to reach: %1, in %2 of the games, from %3.</source>
        <translation>닿기 어려워짐: %1, 게임의 %3에서 %2로.</translation>
    </message>
    <message>
        <source>%1 of the games are won, from %2.</source>
        <translation>이긴 게임이 %2에서 %1로 바뀌었습니다.</translation>
    </message>
    <message>
        <source>the mean score is %1, from %2.</source>
        <translation>평균 점수가 %2에서 %1점으로 바뀌었습니다.</translation>
    </message>
    <message>
        <source>a game takes %1 putts on average, from %2.</source>
        <translation>평균 퍼트 수가 %2에서 %1회로 바뀌었습니다.</translation>
    </message>
    <message>
        <source>a ball lasts %1 s, from %2.</source>
        <translation>공의 수명이 %2초에서 %1초로 바뀌었습니다.</translation>
    </message>
    <message>
        <source>Easier: %1</source>
        <translation>쉬워짐: %1</translation>
    </message>
    <message>
        <source>Harder: %1</source>
        <translation>어려워짐: %1</translation>
    </message>
    <message>
        <source>Nothing has become easier or harder by more than chance would explain.</source>
        <translation>우연으로 설명되는 정도를 넘어 쉬워지거나 어려워진 것은 없습니다.</translation>
    </message>
    <message>
        <source>A steadier win takes %1 putts, which forgive these shares of slips: %2.</source>
        <translation>더 안정적인 승리는 %1퍼트이며, 실수를 견디는 비율은 %2입니다.</translation>
    </message>
    <message>
        <source>The level&apos;s par is %1.</source>
        <translation>레벨의 파는 %1입니다.</translation>
    </message>
    <message>
        <source>There is nothing to play: the level has no ball and no launcher.</source>
        <translation>레벨에 공도 발사기도 없어서 플레이할 수 없습니다.</translation>
    </message>
</context>
<context>
    <name>carom::PlaytestPage</name>
    <message>
        <source>Plays the games, or stops and keeps those so far.</source>
        <translation>게임을 플레이하거나, 중지하고 지금까지의 게임을 남깁니다.</translation>
    </message>
    <message>
        <source>Results of the playtest</source>
        <translation>플레이테스트 결과</translation>
    </message>
    <message>
        <source>Games played</source>
        <translation>플레이한 게임</translation>
    </message>
    <message>
        <source>Number of games</source>
        <translation>게임 수</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>중지</translation>
    </message>
    <message>
        <source>Playtest</source>
        <translation>플레이테스트</translation>
    </message>
    <message>
        <source>Games: %L1</source>
        <translation>게임: %L1</translation>
    </message>
    <message>
        <source>The level has changed since these games.</source>
        <translation>이 게임들 이후에 레벨이 바뀌었습니다.</translation>
    </message>
    <message>
        <source>Where balls are lost</source>
        <translation>공을 잃는 곳</translation>
    </message>
    <message>
        <source>Where balls get stuck</source>
        <translation>공이 끼는 곳</translation>
    </message>
    <message>
        <source>balls</source>
        <translation>공</translation>
    </message>
    <message>
        <source>Never reached</source>
        <translation>한 번도 닿지 않음</translation>
    </message>
    <message>
        <source>Start or Stop Pla&amp;ytest</source>
        <translation>플레이테스트 시작 또는 중지(&amp;Y)</translation>
    </message>
    <message>
        <source>Games that reach</source>
        <translation>도달한 게임</translation>
    </message>
    <message>
        <source>before → now</source>
        <translation>이전 → 지금</translation>
    </message>
</context>
<context>
    <name>carom::PlotView</name>
    <message>
        <source>%1 s</source>
        <translation>%1초</translation>
    </message>
</context>
<context>
    <name>carom::PlotsPanel</name>
    <message>
        <source>Speed (px/s)</source>
        <translation>속력 (px/s)</translation>
    </message>
    <message>
        <source>Height (px)</source>
        <translation>높이 (px)</translation>
    </message>
    <message>
        <source>Energy (mass·px²/s²)</source>
        <translation>에너지 (질량·px²/s²)</translation>
    </message>
    <message>
        <source>total</source>
        <translation>전체</translation>
    </message>
    <message>
        <source>kinetic</source>
        <translation>운동</translation>
    </message>
    <message>
        <source>potential</source>
        <translation>위치</translation>
    </message>
    <message>
        <source>Select a ball to plot its speed, height and energy.</source>
        <translation>공을 선택하면 속력, 높이, 에너지 그래프가 보입니다.</translation>
    </message>
    <message>
        <source>Too many impacts: the plots end at %1 s. Zoom the timeline in to see more.</source>
        <translation>충돌이 너무 많아 그래프가 %1초에서 끝납니다. 더 보려면 타임라인을 확대하세요.</translation>
    </message>
    <message>
        <source>This ball is not in play in the timeline&apos;s range.</source>
        <translation>이 공은 타임라인 구간에 등장하지 않습니다.</translation>
    </message>
    <message>
        <source>Showing ball %1: %2</source>
        <translation>공 %1 표시 중: %2</translation>
    </message>
    <message>
        <source>no name</source>
        <translation>이름 없음</translation>
    </message>
    <message>
        <source>Showing the first launched ball.</source>
        <translation>처음 발사된 공을 표시합니다.</translation>
    </message>
    <message>
        <source>Plots</source>
        <translation>그래프</translation>
    </message>
    <message>
        <source>Impacts</source>
        <translation>충돌</translation>
    </message>
    <message>
        <source>I&amp;mpacts</source>
        <translation>충돌(&amp;M)</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>%1 저장됨</translation>
    </message>
    <message>
        <source>&amp;Plots</source>
        <translation>그래프(&amp;P)</translation>
    </message>
</context>
<context>
    <name>carom::PreviewDialog</name>
    <message>
        <source>Type a whole number.</source>
        <translation>정수를 입력하세요.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
</context>
<context>
    <name>carom::ProblemsPanel</name>
    <message>
        <source>Problems</source>
        <translation>문제</translation>
    </message>
    <message>
        <source>Unpin Shot</source>
        <translation>샷 등록 해제</translation>
    </message>
    <message>
        <source>Unpin</source>
        <translation>등록 해제</translation>
    </message>
    <message>
        <source>Further faults that are not listed: %L1</source>
        <translation>목록에 없는 결함: %L1</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>검사 중…</translation>
    </message>
    <message>
        <source>No gaps, overlaps, doubled walls or narrow slots. Leaks are not sought while Check &gt; Level Is Open is on.</source>
        <translation>틈, 겹침, 중복된 벽, 좁은 통로가 없습니다. 검사 &gt; 열린 레벨이 켜져 있는 동안에는 새는 곳을 찾지 않습니다.</translation>
    </message>
    <message>
        <source>No leaks, gaps, overlaps, doubled walls or narrow slots.</source>
        <translation>새는 곳, 틈, 겹침, 중복된 벽, 좁은 통로가 없습니다.</translation>
    </message>
    <message>
        <source>Problems: %L1</source>
        <translation>문제: %L1</translation>
    </message>
    <message>
        <source>Level Is &amp;Open</source>
        <translation>열린 레벨(&amp;O)</translation>
    </message>
    <message>
        <source>Mark as Open</source>
        <translation>열린 레벨로 표시</translation>
    </message>
    <message>
        <source>Mark as Closed</source>
        <translation>닫힌 레벨로 표시</translation>
    </message>
    <message>
        <source>Balls are meant to be able to leave this level, so no leak is reported.</source>
        <translation>공이 빠져나갈 수 있도록 만든 레벨이므로 새는 곳을 알리지 않습니다.</translation>
    </message>
    <message>
        <source>&amp;Problems</source>
        <translation>문제(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Next Problem</source>
        <translation>다음 문제(&amp;N)</translation>
    </message>
    <message>
        <source>There is no problem to show</source>
        <translation>표시할 문제가 없습니다</translation>
    </message>
    <message>
        <source>&amp;Fix Problem</source>
        <translation>문제 고치기(&amp;F)</translation>
    </message>
    <message>
        <source>Choose a problem that has a fix</source>
        <translation>고칠 수 있는 문제를 선택하세요</translation>
    </message>
    <message>
        <source>No dead rules or loops.</source>
        <translation>발동할 수 없는 규칙이나 무한 반복도 없습니다.</translation>
    </message>
    <message>
        <source>Mark Problem as &amp;Meant</source>
        <translation>문제를 의도한 것으로 표시(&amp;M)</translation>
    </message>
    <message>
        <source>Choose a fault in the Problems panel</source>
        <translation>문제 패널에서 결함을 고르세요</translation>
    </message>
    <message>
        <source>Unmark Fault</source>
        <translation>결함 표시 해제</translation>
    </message>
    <message>
        <source>Mark Fault as Meant</source>
        <translation>결함을 의도한 것으로 표시</translation>
    </message>
    <message>
        <source>Rename Pin</source>
        <translation>등록 항목 이름 바꾸기</translation>
    </message>
    <message>
        <source>Name:</source>
        <translation>이름:</translation>
    </message>
    <message>
        <source>Unpin Game</source>
        <translation>게임 등록 해제</translation>
    </message>
    <message>
        <source>It Is Meant</source>
        <translation>의도함</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>이름 바꾸기</translation>
    </message>
    <message>
        <source>Meant: %1</source>
        <translation>의도함: %1</translation>
    </message>
    <message>
        <source>Unmark</source>
        <translation>표시 해제</translation>
    </message>
</context>
<context>
    <name>carom::PropertyEditor</name>
    <message>
        <source>mixed</source>
        <translation>여러 값</translation>
    </message>
    <message>
        <source>x</source>
        <translation>x</translation>
    </message>
    <message>
        <source>y</source>
        <translation>y</translation>
    </message>
    <message>
        <source>min</source>
        <translation>최소</translation>
    </message>
    <message>
        <source>max</source>
        <translation>최대</translation>
    </message>
    <message>
        <source>Type decks from 0 to 31, such as 1 or 0, 2-4.</source>
        <translation>0부터 31까지의 층을 입력하세요. 예: 1 또는 0, 2-4</translation>
    </message>
</context>
<context>
    <name>carom::PropertyPanel</name>
    <message>
        <source>Wall</source>
        <translation>벽</translation>
    </message>
    <message>
        <source>%1 walls</source>
        <translation>벽 %1개</translation>
    </message>
    <message>
        <source>Ball</source>
        <translation>공</translation>
    </message>
    <message>
        <source>%1 balls</source>
        <translation>공 %1개</translation>
    </message>
    <message>
        <source>World</source>
        <translation>월드</translation>
    </message>
    <message>
        <source>Set %1</source>
        <translation>%1 설정</translation>
    </message>
    <message>
        <source>Custom properties</source>
        <translation>사용자 속성</translation>
    </message>
    <message>
        <source>Zone</source>
        <translation>영역</translation>
    </message>
    <message>
        <source>%1 zones</source>
        <translation>영역 %1개</translation>
    </message>
    <message>
        <source>Launcher</source>
        <translation>발사기</translation>
    </message>
    <message>
        <source>%1 launchers</source>
        <translation>발사기 %1개</translation>
    </message>
    <message>
        <source>Piece %1 of %2 (Esc: the whole wall)</source>
        <translation>조각 %1/%2 (Esc: 벽 전체)</translation>
    </message>
    <message>
        <source>Properties</source>
        <translation>속성</translation>
    </message>
    <message>
        <source>Edit Material</source>
        <translation>재질 편집</translation>
    </message>
    <message>
        <source>Choose a material first</source>
        <translation>먼저 재질을 고르세요</translation>
    </message>
    <message>
        <source>Shape</source>
        <translation>모양</translation>
    </message>
    <message>
        <source>In the game</source>
        <translation>게임에서</translation>
    </message>
    <message>
        <source>Movement</source>
        <translation>움직임</translation>
    </message>
    <message>
        <source>Launched balls</source>
        <translation>발사되는 공</translation>
    </message>
    <message>
        <source>Simulation</source>
        <translation>시뮬레이션</translation>
    </message>
    <message>
        <source>Edit the material itself, for all that is made of it</source>
        <translation>재질 자체를 편집합니다. 이 재질로 된 모든 것이 바뀝니다</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>편집</translation>
    </message>
    <message>
        <source>Material, wherever it is used</source>
        <translation>재질 (쓰인 곳 모두에 적용)</translation>
    </message>
    <message>
        <source>Back to the Selection</source>
        <translation>선택 항목으로 돌아가기</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>그룹</translation>
    </message>
    <message>
        <source>%1 groups</source>
        <translation>그룹 %1개</translation>
    </message>
    <message>
        <source>%1, in every copy</source>
        <translation>%1 (모든 사본)</translation>
    </message>
    <message>
        <source>Linked copy</source>
        <translation>연결된 사본</translation>
    </message>
    <message>
        <source>Some pieces have values of their own.</source>
        <translation>일부 조각에는 따로 정한 값이 있습니다.</translation>
    </message>
    <message>
        <source>Pick a piece with the Nodes tool to see its values.</source>
        <translation>노드 도구로 조각을 고르면 그 값을 볼 수 있습니다.</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>게임</translation>
    </message>
    <message>
        <source>To carry, it needs a friction under 1.</source>
        <translation>마찰이 1보다 작아야 공을 나릅니다.</translation>
    </message>
    <message>
        <source>Choose the next level</source>
        <translation>다음 레벨 선택</translation>
    </message>
    <message>
        <source>Carom scenes (*.carom);;All files (*)</source>
        <translation>Carom 장면 (*.carom);;모든 파일 (*)</translation>
    </message>
    <message>
        <source>Rule (Ctrl+Shift+R edits it)</source>
        <translation>규칙 (Ctrl+Shift+R: 편집)</translation>
    </message>
    <message>
        <source>%1 rules</source>
        <translation>규칙 %1개</translation>
    </message>
    <message>
        <source>Look and sound</source>
        <translation>모습과 소리</translation>
    </message>
    <message>
        <source>Look of the balls</source>
        <translation>공의 모습</translation>
    </message>
    <message>
        <source>Stage</source>
        <translation>무대</translation>
    </message>
    <message>
        <source>Art</source>
        <translation>장식</translation>
    </message>
    <message>
        <source>%1 pieces of art</source>
        <translation>장식 %1개</translation>
    </message>
</context>
<context>
    <name>carom::PublishAction</name>
    <message>
        <source>&amp;Publish...</source>
        <translation>게시(&amp;P)...</translation>
    </message>
    <message>
        <source>Save the game as one web page, which anyone can play without Carom</source>
        <translation>Carom 없이 누구나 플레이할 수 있는 웹 페이지 하나로 게임을 저장합니다</translation>
    </message>
    <message>
        <source>Publish</source>
        <translation>게시</translation>
    </message>
    <message>
        <source>Web pages</source>
        <translation>웹 페이지</translation>
    </message>
    <message>
        <source>Publishing...</source>
        <translation>게시하는 중...</translation>
    </message>
    <message>
        <source>Nothing was published.</source>
        <translation>아무것도 게시하지 않았습니다.</translation>
    </message>
    <message>
        <source>Published %1 (%2).</source>
        <translation>%1(%2)을(를) 게시했습니다.</translation>
    </message>
    <message>
        <source>This one file is the whole game. Send it to anyone: it plays in a browser, also offline.</source>
        <translation>이 파일 하나가 게임 전체입니다. 누구에게든 보내세요. 브라우저에서 오프라인으로도 플레이할 수 있습니다.</translation>
    </message>
    <message>
        <source>It holds:</source>
        <translation>담긴 파일:</translation>
    </message>
    <message>
        <source>&amp;Play in Browser</source>
        <translation>브라우저에서 플레이(&amp;P)</translation>
    </message>
</context>
<context>
    <name>carom::ReferenceImageActions</name>
    <message>
        <source>&amp;Choose Reference Image...</source>
        <translation>참조 이미지 선택(&amp;C)...</translation>
    </message>
    <message>
        <source>&amp;Adjust Reference Image...</source>
        <translation>참조 이미지 조정(&amp;A)...</translation>
    </message>
    <message>
        <source>&amp;Remove Reference Image</source>
        <translation>참조 이미지 제거(&amp;R)</translation>
    </message>
    <message>
        <source>Choose Reference Image</source>
        <translation>참조 이미지 선택</translation>
    </message>
    <message>
        <source>Adjust Reference Image</source>
        <translation>참조 이미지 조정</translation>
    </message>
    <message>
        <source>Left edge</source>
        <translation>왼쪽 가장자리</translation>
    </message>
    <message>
        <source>Top edge</source>
        <translation>위쪽 가장자리</translation>
    </message>
    <message>
        <source>Units for each pixel</source>
        <translation>픽셀당 단위</translation>
    </message>
    <message>
        <source>Opacity (0 to 1)</source>
        <translation>불투명도 (0~1)</translation>
    </message>
    <message>
        <source>Remove Reference Image</source>
        <translation>참조 이미지 제거</translation>
    </message>
    <message>
        <source>Reference Image</source>
        <translation>참조 이미지</translation>
    </message>
    <message>
        <source>The reference image cannot be shown.</source>
        <translation>참조 이미지를 표시할 수 없습니다.</translation>
    </message>
    <message>
        <source>&amp;Reference Image</source>
        <translation>참조 이미지(&amp;R)</translation>
    </message>
</context>
<context>
    <name>carom::RuleCard</name>
    <message>
        <source>Enabled</source>
        <translation>켜짐</translation>
    </message>
    <message>
        <source>Once</source>
        <translation>한 번만</translation>
    </message>
    <message>
        <source>The rule&apos;s name</source>
        <translation>규칙 이름</translation>
    </message>
    <message>
        <source>A disabled rule does nothing until another enables it.</source>
        <translation>꺼진 규칙은 다른 규칙이 켤 때까지 아무 일도 하지 않습니다.</translation>
    </message>
    <message>
        <source>The rule disables itself when it has fired.</source>
        <translation>규칙이 실행되면 스스로 꺼집니다.</translation>
    </message>
    <message>
        <source>Condition</source>
        <translation>조건</translation>
    </message>
    <message>
        <source>Add a condition</source>
        <translation>조건 추가</translation>
    </message>
    <message>
        <source>Action</source>
        <translation>동작</translation>
    </message>
    <message>
        <source>Add an action</source>
        <translation>동작 추가</translation>
    </message>
    <message>
        <source>Move, duplicate or remove</source>
        <translation>이동, 복제 또는 제거</translation>
    </message>
    <message>
        <source>Rule %1</source>
        <translation>규칙 %1</translation>
    </message>
    <message>
        <source>The game ends before the later actions run.</source>
        <translation>뒤의 동작이 실행되기 전에 게임이 끝납니다.</translation>
    </message>
    <message>
        <source>It disables its own group, and so itself. Move it out of the group, so that its delayed actions are not lost.</source>
        <translation>이 규칙은 자기 그룹을 끄므로 자신도 꺼집니다. 지연된 동작이 사라지지 않도록 그룹 밖으로 옮기세요.</translation>
    </message>
    <message>
        <source>Move Up</source>
        <translation>위로 이동</translation>
    </message>
    <message>
        <source>Move Down</source>
        <translation>아래로 이동</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>복제</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>제거</translation>
    </message>
    <message>
        <source>That copy has this rule already, as all copies of the prefab do.</source>
        <translation>프리팹의 모든 사본에 이미 이 규칙이 있습니다.</translation>
    </message>
    <message>
        <source>Edit Rule</source>
        <translation>규칙 편집</translation>
    </message>
    <message>
        <source>Breakpoint: pause when this rule fires or is held back</source>
        <translation>중단점: 이 규칙이 발동하거나 보류되면 일시 정지</translation>
    </message>
    <message>
        <source>The rule&apos;s sound</source>
        <translation>규칙의 소리</translation>
    </message>
    <message>
        <source>What a player hears when the rule fires.</source>
        <translation>규칙이 실행될 때 플레이어가 듣는 소리입니다.</translation>
    </message>
    <message>
        <source>The rule&apos;s message</source>
        <translation>규칙의 메시지</translation>
    </message>
    <message>
        <source>What a player reads when the rule fires. {score} shows a counter.</source>
        <translation>규칙이 실행될 때 플레이어가 읽는 글입니다. {score}처럼 쓰면 카운터가 표시됩니다.</translation>
    </message>
    <message>
        <source>Message</source>
        <translation>메시지</translation>
    </message>
</context>
<context>
    <name>carom::RuleChooser</name>
    <message>
        <source>Nothing in the level fits.</source>
        <translation>레벨에 알맞은 대상이 없습니다.</translation>
    </message>
    <message>
        <source>Search the choices</source>
        <translation>선택지 검색</translation>
    </message>
    <message>
        <source>Choices</source>
        <translation>선택지</translation>
    </message>
    <message>
        <source>%1. You can click on the canvas.</source>
        <translation>%1. 캔버스에서 클릭해도 됩니다.</translation>
    </message>
    <message>
        <source>Search, or name a new counter</source>
        <translation>검색 또는 새 카운터 이름</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>검색</translation>
    </message>
    <message>
        <source>Number</source>
        <translation>숫자</translation>
    </message>
    <message>
        <source>New counter &quot;%1&quot;</source>
        <translation>새 카운터 &quot;%1&quot;</translation>
    </message>
    <message>
        <source>Click a point or a zone on the canvas, or type it here.</source>
        <translation>캔버스에서 점이나 영역을 클릭하거나 여기에 입력하세요.</translation>
    </message>
    <message>
        <source>Search, or name a new group</source>
        <translation>검색 또는 새 그룹 이름</translation>
    </message>
    <message>
        <source>New group &quot;%1&quot;</source>
        <translation>새 그룹 &quot;%1&quot;</translation>
    </message>
</context>
<context>
    <name>carom::RulePick</name>
    <message>
        <source>Click to set the velocity. Shift locks the angle. Ctrl inverts snapping. Esc cancels.</source>
        <translation>클릭해 속도를 정하세요. Shift: 각도 고정. Ctrl: 스냅 반전. Esc: 취소.</translation>
    </message>
    <message>
        <source>Click a zone or a point. With Shift it is always a point. Esc cancels.</source>
        <translation>영역이나 점을 클릭하세요. Shift: 항상 점. Esc: 취소.</translation>
    </message>
    <message>
        <source>Click an object for the rule. Esc cancels.</source>
        <translation>규칙에 쓸 개체를 클릭하세요. Esc: 취소.</translation>
    </message>
    <message>
        <source>All of %1</source>
        <translation>%1 전체</translation>
    </message>
</context>
<context>
    <name>carom::RuleSentenceList</name>
    <message>
        <source>Rules</source>
        <translation>규칙</translation>
    </message>
</context>
<context>
    <name>carom::RulesReadout</name>
    <message>
        <source>Counters</source>
        <translation>카운터</translation>
    </message>
    <message>
        <source>A loop of rules stopped the run, at the rule “%1”.</source>
        <translation>규칙이 끝없이 반복되어 “%1” 규칙에서 실행을 중단했습니다.</translation>
    </message>
    <message>
        <source>fired</source>
        <translation>발동함</translation>
    </message>
    <message>
        <source>%1 more: select a rule to see its own</source>
        <translation>%1개 더 있음: 규칙을 선택하면 그 카운터가 보입니다</translation>
    </message>
    <message>
        <source>The selected rule is disabled at this time.</source>
        <translation>선택한 규칙은 이 시점에 꺼져 있습니다.</translation>
    </message>
    <message>
        <source>Breakpoints on %1 rules</source>
        <translation>규칙 %1개에 중단점</translation>
    </message>
    <message>
        <source>Breakpoint: %1</source>
        <translation>중단점: %1</translation>
    </message>
</context>
<context>
    <name>carom::SceneFiles</name>
    <message>
        <source>Carom scenes (*.carom);;All files (*)</source>
        <translation>Carom 장면 (*.carom);;모든 파일 (*)</translation>
    </message>
    <message>
        <source>Open Scene</source>
        <translation>장면 열기</translation>
    </message>
    <message>
        <source>The scene could not be opened.</source>
        <translation>장면을 열 수 없습니다.</translation>
    </message>
    <message>
        <source>Reload</source>
        <translation>다시 불러오기</translation>
    </message>
    <message>
        <source>The work could not be recovered. Its copy is kept.</source>
        <translation>작업을 복구하지 못했습니다. 사본은 그대로 보관됩니다.</translation>
    </message>
    <message>
        <source>Save Scene As</source>
        <translation>장면을 다른 이름으로 저장</translation>
    </message>
    <message>
        <source>Save the changes to &quot;%1&quot;?</source>
        <translation>&quot;%1&quot;의 변경 내용을 저장할까요?</translation>
    </message>
    <message>
        <source>Another program has changed &quot;%1&quot;. Saving here would overwrite its changes.</source>
        <translation>다른 프로그램이 &quot;%1&quot; 파일을 변경했습니다. 여기에 저장하면 그 변경 내용을 덮어씁니다.</translation>
    </message>
    <message>
        <source>&amp;Overwrite</source>
        <translation>덮어쓰기(&amp;O)</translation>
    </message>
    <message>
        <source>Save &amp;As...</source>
        <translation>다른 이름으로 저장(&amp;A)...</translation>
    </message>
    <message>
        <source>The scene was not saved.</source>
        <translation>장면을 저장하지 못했습니다.</translation>
    </message>
    <message>
        <source>The scene opened with warnings.</source>
        <translation>장면을 열었지만 경고가 있습니다.</translation>
    </message>
    <message>
        <source>Scenes, drawings and maps (%1)</source>
        <translation>장면, 도면 및 맵 (%1)</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>가져오기</translation>
    </message>
    <message>
        <source>Drawings and maps (*.svg *.svgz *.tmx *.tmj *.json);;SVG drawings (*.svg *.svgz);;Tiled maps (*.tmx *.tmj *.json);;All files (*)</source>
        <translation>도면 및 맵 (*.svg *.svgz *.tmx *.tmj *.json);;SVG 도면 (*.svg *.svgz);;Tiled 맵 (*.tmx *.tmj *.json);;모든 파일 (*)</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is the name of a drawing, a map or a picture. File &gt; Export writes those, and a scene&apos;s name ends in .carom.</source>
        <translation>&quot;%1&quot;은(는) 도면, 맵 또는 그림의 이름입니다. 그런 파일은 파일 &gt; 내보내기로 쓰고, 장면의 이름은 .carom으로 끝납니다.</translation>
    </message>
    <message>
        <source>Another program has changed &quot;%1&quot;. Save the version in this window?</source>
        <translation>다른 프로그램이 &quot;%1&quot; 파일을 바꾸었습니다. 이 창의 내용을 저장할까요?</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is no longer on disk, and this window has the only copy. Save it?</source>
        <translation>&quot;%1&quot; 파일이 디스크에 없어 이 창의 내용이 유일한 사본입니다. 저장할까요?</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has comments. Saving here would erase them.</source>
        <translation>&quot;%1&quot; 파일에 주석이 있습니다. 여기에 저장하면 주석이 지워집니다.</translation>
    </message>
</context>
<context>
    <name>carom::Scrubber</name>
    <message>
        <source>Timeline</source>
        <translation>타임라인</translation>
    </message>
    <message>
        <source>Drag to scrub, or click a mark. Shift+drag sets the loop. The wheel zooms; Shift+wheel scrolls.</source>
        <translation>드래그해 탐색하거나 표시를 클릭하세요. Shift+드래그: 반복 구간. 휠: 확대/축소. Shift+휠: 스크롤.</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1초</translation>
    </message>
</context>
<context>
    <name>carom::Shell</name>
    <message>
        <source>&amp;File</source>
        <translation>파일(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>편집(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>보기(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Tools</source>
        <translation>도구(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <translation>재생(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Check</source>
        <translation>검사(&amp;C)</translation>
    </message>
    <message>
        <source>E&amp;xamples</source>
        <translation>예제(&amp;X)</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>도움말(&amp;H)</translation>
    </message>
    <message>
        <source>Main</source>
        <translation>기본</translation>
    </message>
    <message>
        <source>Tools</source>
        <translation>도구</translation>
    </message>
    <message>
        <source>Playback</source>
        <translation>재생</translation>
    </message>
    <message>
        <source>Tool Bars</source>
        <translation>도구 모음</translation>
    </message>
    <message>
        <source>Reset Layout</source>
        <translation>창 배치 초기화</translation>
    </message>
    <message>
        <source>&amp;Hide Panels</source>
        <translation>패널 숨기기(&amp;H)</translation>
    </message>
    <message>
        <source>Tab or F12 brings the panels back</source>
        <translation>Tab이나 F12를 누르면 패널이 다시 나타납니다</translation>
    </message>
    <message>
        <source>Loc&amp;k Panels</source>
        <translation>패널 잠그기(&amp;K)</translation>
    </message>
    <message>
        <source>Zoom %1%</source>
        <translation>배율 %1%</translation>
    </message>
</context>
<context>
    <name>carom::ShortcutList</name>
    <message>
        <source>No shortcut matches. Try fewer or other words.</source>
        <translation>일치하는 단축키가 없습니다. 낱말을 줄이거나 바꿔 보세요.</translation>
    </message>
    <message>
        <source>Shortcuts</source>
        <translation>단축키</translation>
    </message>
    <message>
        <source>Search by what it does, or by its key</source>
        <translation>하는 일이나 키로 검색</translation>
    </message>
    <message>
        <source>Looking around</source>
        <translation>둘러보기</translation>
    </message>
    <message>
        <source>Zoom at the mouse</source>
        <translation>마우스 위치에서 확대/축소</translation>
    </message>
    <message>
        <source>Wheel, or pinch</source>
        <translation>휠 또는 핀치</translation>
    </message>
    <message>
        <source>Pan</source>
        <translation>화면 이동</translation>
    </message>
    <message>
        <source>Middle-drag, or Space+drag</source>
        <translation>가운데 버튼 드래그 또는 Space+드래그</translation>
    </message>
    <message>
        <source>Selecting and moving</source>
        <translation>선택과 이동</translation>
    </message>
    <message>
        <source>Select all in a band</source>
        <translation>범위 안의 개체 모두 선택</translation>
    </message>
    <message>
        <source>Drag from an empty spot</source>
        <translation>빈 곳에서 드래그</translation>
    </message>
    <message>
        <source>Add to the selection, or take from it</source>
        <translation>선택에 더하거나 빼기</translation>
    </message>
    <message>
        <source>Shift+click</source>
        <translation>Shift+클릭</translation>
    </message>
    <message>
        <source>Select the next object under the mouse</source>
        <translation>마우스 아래의 다음 개체 선택</translation>
    </message>
    <message>
        <source>Alt+click</source>
        <translation>Alt+클릭</translation>
    </message>
    <message>
        <source>Open a group, or edit a wall&apos;s nodes</source>
        <translation>그룹 열기 또는 벽의 노드 편집</translation>
    </message>
    <message>
        <source>Double-click</source>
        <translation>두 번 클릭</translation>
    </message>
    <message>
        <source>Move by 1 unit</source>
        <translation>1단위 이동</translation>
    </message>
    <message>
        <source>Arrow keys</source>
        <translation>화살표 키</translation>
    </message>
    <message>
        <source>Move by a grid cell</source>
        <translation>격자 한 칸 이동</translation>
    </message>
    <message>
        <source>Shift+arrow keys</source>
        <translation>Shift+화살표 키</translation>
    </message>
    <message>
        <source>Scale about the centre</source>
        <translation>중심 기준으로 크기 조절</translation>
    </message>
    <message>
        <source>Alt+drag a grip</source>
        <translation>Alt+핸들 드래그</translation>
    </message>
    <message>
        <source>Keep or free the proportions</source>
        <translation>비율 유지 또는 해제</translation>
    </message>
    <message>
        <source>Shift+drag a grip</source>
        <translation>Shift+핸들 드래그</translation>
    </message>
    <message>
        <source>Move the reference image</source>
        <translation>참조 이미지 이동</translation>
    </message>
    <message>
        <source>Alt+drag an empty spot</source>
        <translation>Alt+빈 곳 드래그</translation>
    </message>
    <message>
        <source>Drawing</source>
        <translation>그리기</translation>
    </message>
    <message>
        <source>Finish a wall</source>
        <translation>벽 끝내기</translation>
    </message>
    <message>
        <source>Enter, right-click or double-click</source>
        <translation>Enter, 오른쪽 클릭 또는 두 번 클릭</translation>
    </message>
    <message>
        <source>Drop the last point</source>
        <translation>마지막 점 지우기</translation>
    </message>
    <message>
        <source>Backspace</source>
        <translation>Backspace</translation>
    </message>
    <message>
        <source>Cancel, then return to Select</source>
        <translation>취소, 한 번 더 누르면 선택 도구로</translation>
    </message>
    <message>
        <source>Esc</source>
        <translation>Esc</translation>
    </message>
    <message>
        <source>Type a length or a size</source>
        <translation>길이나 크기 입력</translation>
    </message>
    <message>
        <source>Any digit</source>
        <translation>숫자 키</translation>
    </message>
    <message>
        <source>Invert snapping</source>
        <translation>스냅 반전</translation>
    </message>
    <message>
        <source>Hold Ctrl</source>
        <translation>Ctrl 누른 채로</translation>
    </message>
    <message>
        <source>Lock angles to 15 degrees; make a square or a circle</source>
        <translation>각도를 15도 단위로 맞추기, 정사각형이나 원 만들기</translation>
    </message>
    <message>
        <source>Hold Shift</source>
        <translation>Shift 누른 채로</translation>
    </message>
    <message>
        <source>Start a separate wall on the end of another</source>
        <translation>다른 벽의 끝에서 별개의 벽 시작</translation>
    </message>
    <message>
        <source>Part walls that share a node</source>
        <translation>노드를 공유하는 벽 떼어 내기</translation>
    </message>
    <message>
        <source>Alt+drag the node</source>
        <translation>Alt+노드 드래그</translation>
    </message>
    <message>
        <source>Add a node, with the Nodes tool</source>
        <translation>노드 도구로 노드 추가</translation>
    </message>
    <message>
        <source>Double-click a piece</source>
        <translation>구간을 두 번 클릭</translation>
    </message>
    <message>
        <source>Paint single pieces, with the brush</source>
        <translation>브러시로 구간 하나씩 칠하기</translation>
    </message>
    <message>
        <source>Pick a material, with the brush</source>
        <translation>브러시로 재질 추출</translation>
    </message>
    <message>
        <source>Ctrl+click</source>
        <translation>Ctrl+클릭</translation>
    </message>
    <message>
        <source>On the timeline</source>
        <translation>타임라인에서</translation>
    </message>
    <message>
        <source>Set the loop</source>
        <translation>반복 구간 설정</translation>
    </message>
    <message>
        <source>Shift+drag</source>
        <translation>Shift+드래그</translation>
    </message>
    <message>
        <source>Clear the loop</source>
        <translation>반복 구간 해제</translation>
    </message>
    <message>
        <source>Wheel</source>
        <translation>휠</translation>
    </message>
    <message>
        <source>Scroll</source>
        <translation>스크롤</translation>
    </message>
    <message>
        <source>Shift+wheel, or middle-drag</source>
        <translation>Shift+휠 또는 가운데 버튼 드래그</translation>
    </message>
    <message>
        <source>In a game</source>
        <translation>게임 중에</translation>
    </message>
    <message>
        <source>Putt</source>
        <translation>퍼팅</translation>
    </message>
    <message>
        <source>Drag back from a resting ball</source>
        <translation>멈춘 공에서 뒤로 드래그</translation>
    </message>
    <message>
        <source>End the game</source>
        <translation>게임 끝내기</translation>
    </message>
    <message>
        <source>Tab on the canvas</source>
        <translation>캔버스에서 Tab</translation>
    </message>
    <message>
        <source>Aim and fire a cannon</source>
        <translation>대포 조준과 발사</translation>
    </message>
    <message>
        <source>Point and click</source>
        <translation>가리키고 클릭</translation>
    </message>
</context>
<context>
    <name>carom::ShotCard</name>
    <message>
        <source>The shot&apos;s angle</source>
        <translation>샷의 각도</translation>
    </message>
    <message>
        <source>The shot&apos;s speed</source>
        <translation>샷의 속력</translation>
    </message>
    <message>
        <source>The seconds that the pinned shot may take</source>
        <translation>등록한 샷의 제한 시간(초)</translation>
    </message>
    <message>
        <source>Pin</source>
        <translation>등록</translation>
    </message>
    <message>
        <source>Keeps this shot in the level, and reports it as a problem if it stops working.</source>
        <translation>이 샷을 레벨에 저장하고, 실패하게 되면 문제로 알립니다.</translation>
    </message>
    <message>
        <source>Put the shot away</source>
        <translation>샷 닫기</translation>
    </message>
    <message>
        <source>&amp;Try a Shot</source>
        <translation>샷 시험(&amp;T)</translation>
    </message>
    <message>
        <source>P&amp;in Shot</source>
        <translation>샷 등록(&amp;I)</translation>
    </message>
    <message>
        <source>Put Shot &amp;Away</source>
        <translation>샷 닫기(&amp;A)</translation>
    </message>
    <message>
        <source>The shot&apos;s ball or launcher is not in play</source>
        <translation>샷의 공이나 발사기가 시뮬레이션에 없습니다</translation>
    </message>
    <message>
        <source>Add a launcher or a ball to shoot.</source>
        <translation>쏠 발사기나 공을 추가하세요.</translation>
    </message>
    <message>
        <source>A shot of %1. %2</source>
        <translation>%1의 샷. %2</translation>
    </message>
    <message>
        <source>Pinned</source>
        <translation>등록됨</translation>
    </message>
    <message>
        <source>Load a shot that reaches a goal or a drain to pin it</source>
        <translation>등록하려면 골이나 드레인에 도달하는 샷을 불러오세요</translation>
    </message>
    <message>
        <source>Pin Shot</source>
        <translation>샷 등록</translation>
    </message>
    <message>
        <source>Within (s)</source>
        <translation>제한 시간(초)</translation>
    </message>
    <message>
        <source>It should reach %1.</source>
        <translation>%1에 도달해야 합니다.</translation>
    </message>
    <message>
        <source>That is too late.</source>
        <translation>제한 시간을 넘깁니다.</translation>
    </message>
    <message>
        <source>Angle (°)</source>
        <translation>각도 (°)</translation>
    </message>
    <message>
        <source>Speed (px/s)</source>
        <translation>속력 (px/s)</translation>
    </message>
    <message>
        <source>This ball cannot be putted, since its hardest putt is 0.</source>
        <translation>이 공은 최대 퍼트 속력이 0이라 퍼트할 수 없습니다.</translation>
    </message>
    <message>
        <source>It takes %1% of the hardest putt.</source>
        <translation>최대 퍼트 세기의 %1%입니다.</translation>
    </message>
    <message>
        <source>Hold the plunger for %1 s.</source>
        <translation>플런저를 %1초 동안 당기세요.</translation>
    </message>
    <message>
        <source>The moment of the shot</source>
        <translation>샷을 하는 시각</translation>
    </message>
    <message>
        <source>At (s)</source>
        <translation>시각 (초)</translation>
    </message>
    <message>
        <source>The pin&apos;s name</source>
        <translation>등록 항목의 이름</translation>
    </message>
    <message>
        <source>A name for the pin</source>
        <translation>등록 항목에 붙일 이름</translation>
    </message>
</context>
<context>
    <name>carom::SolvePage</name>
    <message>
        <source>Find a Win</source>
        <translation>승리 찾기</translation>
    </message>
    <message>
        <source>So&amp;lve</source>
        <translation>풀기(&amp;L)</translation>
    </message>
    <message>
        <source>Solve</source>
        <translation>풀기</translation>
    </message>
    <message>
        <source>Fin&amp;d a Win</source>
        <translation>승리 찾기(&amp;D)</translation>
    </message>
    <message>
        <source>Searches a player&apos;s inputs for a win, or stops and keeps the best so far.</source>
        <translation>이기는 입력을 찾거나, 중지하고 지금까지의 최선을 남깁니다.</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>보기</translation>
    </message>
    <message>
        <source>Plays this game in the timeline.</source>
        <translation>이 게임을 타임라인에서 재생합니다.</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>보관</translation>
    </message>
    <message>
        <source>Makes this the level&apos;s recorded game.</source>
        <translation>이것을 레벨의 기록된 게임으로 만듭니다.</translation>
    </message>
    <message>
        <source>Replays this game after each edit, and reports it if it stops winning.</source>
        <translation>편집할 때마다 이 게임을 재생하고, 이기지 못하게 되면 알립니다.</translation>
    </message>
    <message>
        <source>Time spent</source>
        <translation>걸린 시간</translation>
    </message>
    <message>
        <source>Seconds to search for</source>
        <translation>찾을 시간(초)</translation>
    </message>
    <message>
        <source>Game to show</source>
        <translation>표시할 게임</translation>
    </message>
    <message>
        <source>Search for at most (s)</source>
        <translation>최대 탐색 시간 (초)</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>중지</translation>
    </message>
    <message>
        <source>Tries: %L1</source>
        <translation>시도: %L1</translation>
    </message>
    <message>
        <source>Searching…</source>
        <translation>찾는 중…</translation>
    </message>
    <message>
        <source>Carom tries putts, aims and keys as a player could, until it wins the level. For a putting game it looks for the fewest putts, and suggests par.</source>
        <translation>Carom이 레벨을 이길 때까지 플레이어가 할 수 있는 퍼트, 조준, 키 입력을 시도합니다. 퍼트 게임에서는 최소 퍼트 수를 찾고 파를 추천합니다.</translation>
    </message>
    <message>
        <source>The level has changed since this search.</source>
        <translation>이 탐색 이후에 레벨이 바뀌었습니다.</translation>
    </message>
    <message>
        <source>Win in %1</source>
        <translation>%1퍼트 승리</translation>
    </message>
    <message>
        <source>The win</source>
        <translation>찾은 승리</translation>
    </message>
    <message>
        <source>Steadier win in %1</source>
        <translation>더 안정적인 %1퍼트 승리</translation>
    </message>
    <message>
        <source>The furthest game</source>
        <translation>가장 멀리 간 게임</translation>
    </message>
    <message>
        <source>Pinned</source>
        <translation>등록됨</translation>
    </message>
    <message>
        <source>Pin</source>
        <translation>등록</translation>
    </message>
    <message>
        <source>Set Par to %1</source>
        <translation>파를 %1(으)로 설정</translation>
    </message>
    <message>
        <source>Pin Game</source>
        <translation>게임 등록</translation>
    </message>
    <message>
        <source>Set Par</source>
        <translation>파 설정</translation>
    </message>
    <message>
        <source>A win</source>
        <translation>승리</translation>
    </message>
</context>
<context>
    <name>carom::SoundChooser</name>
    <message>
        <source>Automatic</source>
        <translation>자동</translation>
    </message>
    <message>
        <source>No sound</source>
        <translation>소리 없음</translation>
    </message>
    <message>
        <source>Choose File...</source>
        <translation>파일 선택...</translation>
    </message>
    <message>
        <source>Play the sound</source>
        <translation>소리 듣기</translation>
    </message>
    <message>
        <source>Choose Sound</source>
        <translation>소리 선택</translation>
    </message>
    <message>
        <source>Sounds (*.wav *.ogg *.mp3)</source>
        <translation>소리 (*.wav *.ogg *.mp3)</translation>
    </message>
    <message>
        <source>A sound&apos;s file must end in .wav, .ogg or .mp3.</source>
        <translation>소리 파일은 .wav, .ogg, .mp3로 끝나야 합니다.</translation>
    </message>
</context>
<context>
    <name>carom::StageView</name>
    <message>
        <source>Space</source>
        <translation>Space</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>게임</translation>
    </message>
    <message>
        <source>Save Recording</source>
        <translation>기록 저장</translation>
    </message>
    <message>
        <source>Carom scenes (*.carom)</source>
        <translation>Carom 장면 (*.carom)</translation>
    </message>
    <message>
        <source>The recording was not saved.</source>
        <translation>기록을 저장하지 못했습니다.</translation>
    </message>
</context>
<context>
    <name>carom::SweepForm</name>
    <message>
        <source>Launcher or ball to shoot</source>
        <translation>쏠 발사기나 공</translation>
    </message>
    <message>
        <source>no launcher or ball</source>
        <translation>발사기나 공 없음</translation>
    </message>
    <message>
        <source>Shoot</source>
        <translation>대상</translation>
    </message>
    <message>
        <source>Lowest angle</source>
        <translation>최소 각도</translation>
    </message>
    <message>
        <source>to</source>
        <translation>~</translation>
    </message>
    <message>
        <source>Highest angle</source>
        <translation>최대 각도</translation>
    </message>
    <message>
        <source>Lowest speed</source>
        <translation>최소 속력</translation>
    </message>
    <message>
        <source>Highest speed</source>
        <translation>최대 속력</translation>
    </message>
    <message>
        <source>Shots</source>
        <translation>샷 수</translation>
    </message>
    <message>
        <source>Number of shots</source>
        <translation>샷의 개수</translation>
    </message>
    <message>
        <source>Seconds</source>
        <translation>초</translation>
    </message>
    <message>
        <source>Seconds for each shot</source>
        <translation>샷마다 주는 시간(초)</translation>
    </message>
    <message>
        <source>Add a launcher or a ball to shoot.</source>
        <translation>쏠 발사기나 공을 추가하세요.</translation>
    </message>
    <message>
        <source>Angle (°)</source>
        <translation>각도 (°)</translation>
    </message>
    <message>
        <source>Speed (px/s)</source>
        <translation>속력 (px/s)</translation>
    </message>
    <message>
        <source>Moment (s)</source>
        <translation>시각 (초)</translation>
    </message>
    <message>
        <source>Earliest moment</source>
        <translation>가장 이른 시각</translation>
    </message>
    <message>
        <source>Latest moment</source>
        <translation>가장 늦은 시각</translation>
    </message>
</context>
<context>
    <name>carom::SweepPanel</name>
    <message>
        <source>Find a Shot</source>
        <translation>샷 찾기</translation>
    </message>
    <message>
        <source>Shots fired</source>
        <translation>쏜 샷</translation>
    </message>
    <message>
        <source>Goal to reach</source>
        <translation>도달할 골</translation>
    </message>
    <message>
        <source>no goal</source>
        <translation>골 없음</translation>
    </message>
    <message>
        <source>Fires the shots, or stops and keeps those so far.</source>
        <translation>샷을 쏘거나, 중지하고 지금까지의 결과를 남깁니다.</translation>
    </message>
    <message>
        <source>Loads the most forgiving shot that reaches this goal.</source>
        <translation>이 골에 도달하는 샷 가운데 오차에 가장 너그러운 것을 불러옵니다.</translation>
    </message>
    <message>
        <source>Add a goal to aim at.</source>
        <translation>겨눌 골을 추가하세요.</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>중지</translation>
    </message>
    <message>
        <source>Sweep</source>
        <translation>스윕</translation>
    </message>
    <message>
        <source>Shots: %L1</source>
        <translation>샷: %L1</translation>
    </message>
    <message>
        <source>The level has changed since this sweep.</source>
        <translation>이 스윕 이후 레벨이 바뀌었습니다.</translation>
    </message>
    <message>
        <source>No shot reaches this goal. Try wider ranges, more shots or more seconds.</source>
        <translation>이 골에 도달하는 샷이 없습니다. 범위를 넓히거나 샷 수 또는 시간을 늘려 보세요.</translation>
    </message>
    <message>
        <source>S&amp;weep</source>
        <translation>스윕(&amp;W)</translation>
    </message>
    <message>
        <source>&amp;Start or Stop Sweep</source>
        <translation>스윕 시작 또는 중지(&amp;S)</translation>
    </message>
    <message>
        <source>Find a S&amp;hot</source>
        <translation>샷 찾기(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Clear Sweep</source>
        <translation>스윕 지우기(&amp;C)</translation>
    </message>
    <message>
        <source>Some shots were stopped by a loop of rules, at %1.</source>
        <translation>일부 샷이 %1에서 규칙의 무한 반복으로 멈췄습니다.</translation>
    </message>
</context>
<context>
    <name>carom::SweepReport</name>
    <message>
        <source>Results of the sweep</source>
        <translation>스윕 결과</translation>
    </message>
    <message>
        <source>%L1 of %L2 shots. The margin of error is at 95% confidence.</source>
        <translation>샷 %L2개 중 %L1개. 오차 범위는 95% 신뢰 수준입니다.</translation>
    </message>
    <message>
        <source>Where balls stop</source>
        <translation>공이 멈추는 곳</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1%</translation>
    </message>
    <message>
        <source>Walls never hit</source>
        <translation>한 번도 맞지 않은 벽</translation>
    </message>
    <message>
        <source>Every ball that moves</source>
        <translation>움직인 모든 공</translation>
    </message>
    <message>
        <source>per shot</source>
        <translation>샷당</translation>
    </message>
</context>
<context>
    <name>carom::TimelineActions</name>
    <message>
        <source>S&amp;lower</source>
        <translation>느리게(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Faster</source>
        <translation>빠르게(&amp;F)</translation>
    </message>
    <message>
        <source>Real Spee&amp;d</source>
        <translation>실제 속도(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Go to Frame</source>
        <translation>프레임으로 이동(&amp;G)</translation>
    </message>
    <message>
        <source>L&amp;oop</source>
        <translation>반복(&amp;O)</translation>
    </message>
    <message>
        <source>Start Loop &amp;Here</source>
        <translation>여기서 반복 시작(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;End Loop Here</source>
        <translation>여기서 반복 끝(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Clear All Breakpoints</source>
        <translation>모든 중단점 지우기(&amp;C)</translation>
    </message>
    <message>
        <source>Zoom Timeline &amp;In</source>
        <translation>타임라인 확대(&amp;I)</translation>
    </message>
    <message>
        <source>Zoom Timeline O&amp;ut</source>
        <translation>타임라인 축소(&amp;U)</translation>
    </message>
    <message>
        <source>Toggle Breakpoint on &amp;Wall or Rule</source>
        <translation>벽이나 규칙에 중단점 설정/해제(&amp;W)</translation>
    </message>
    <message>
        <source>Select a wall or a rule to give it a breakpoint</source>
        <translation>중단점을 둘 벽이나 규칙을 선택하세요</translation>
    </message>
</context>
<context>
    <name>carom::TimelinePanel</name>
    <message>
        <source>Type a frame and press Enter</source>
        <translation>프레임을 입력하고 Enter를 누르세요</translation>
    </message>
    <message>
        <source>Frame</source>
        <translation>프레임</translation>
    </message>
    <message>
        <source>1/%1×</source>
        <translation>1/%1×</translation>
    </message>
    <message>
        <source>%1×</source>
        <translation>%1×</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>속도</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>시간</translation>
    </message>
    <message>
        <source>computing…</source>
        <translation>계산 중…</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1초</translation>
    </message>
</context>
<context>
    <name>carom::Toolbox</name>
    <message>
        <source>S&amp;nap</source>
        <translation>스냅(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Select</source>
        <translation>선택(&amp;S)</translation>
    </message>
    <message>
        <source>N&amp;odes</source>
        <translation>노드(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Wall</source>
        <translation>벽(&amp;W)</translation>
    </message>
    <message>
        <source>&amp;Arc</source>
        <translation>호(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Rectangle</source>
        <translation>사각형(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Circle</source>
        <translation>원(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Ball</source>
        <translation>공(&amp;B)</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>삭제(&amp;D)</translation>
    </message>
    <message>
        <source>Select &amp;All</source>
        <translation>모두 선택(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Material Brush</source>
        <translation>재질 브러시(&amp;M)</translation>
    </message>
    <message>
        <source>E&amp;yedropper</source>
        <translation>스포이트(&amp;Y)</translation>
    </message>
    <message>
        <source>&amp;Ellipse</source>
        <translation>타원(&amp;E)</translation>
    </message>
    <message>
        <source>Smooth C&amp;urve</source>
        <translation>매끄러운 곡선(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Freehand</source>
        <translation>자유 곡선(&amp;F)</translation>
    </message>
    <message>
        <source>Drag to move the mirror.</source>
        <translation>드래그해 대칭축을 옮기세요.</translation>
    </message>
    <message>
        <source>&amp;Zone</source>
        <translation>영역(&amp;Z)</translation>
    </message>
    <message>
        <source>Launc&amp;her</source>
        <translation>발사기(&amp;H)</translation>
    </message>
    <message>
        <source>Dup&amp;licate</source>
        <translation>복제(&amp;L)</translation>
    </message>
    <message>
        <source>Te&amp;xt</source>
        <translation>글자(&amp;X)</translation>
    </message>
    <message>
        <source>Art</source>
        <translation>장식</translation>
    </message>
</context>
<context>
    <name>carom::TypedGeometry</name>
    <message>
        <source>Next point</source>
        <translation>다음 점</translation>
    </message>
    <message>
        <source>Round corners</source>
        <translation>모서리 둥글리기</translation>
    </message>
    <message>
        <source>Piece</source>
        <translation>구간</translation>
    </message>
    <message>
        <source>Node</source>
        <translation>노드</translation>
    </message>
    <message>
        <source>First point</source>
        <translation>첫 점</translation>
    </message>
</context>
<context>
    <name>carom::Worker</name>
    <message>
        <source>There is not enough memory.</source>
        <translation>메모리가 부족합니다.</translation>
    </message>
    <message>
        <source>The cause is unknown.</source>
        <translation>원인을 알 수 없습니다.</translation>
    </message>
</context>
<context>
    <name>main</name>
    <message>
        <source>Level editor and exact simulator for 2D bounce games.</source>
        <translation>2D 바운스 게임을 위한 레벨 편집기이자 정확한 시뮬레이터입니다.</translation>
    </message>
    <message>
        <source>Open a copy of a built-in example, such as pachinko.</source>
        <translation>pachinko 같은 내장 예제의 사본을 엽니다.</translation>
    </message>
    <message>
        <source>There is no display. &quot;carom-cli run FILE&quot; simulates a scene without one.</source>
        <translation>디스플레이가 없습니다. &quot;carom-cli run FILE&quot;은 디스플레이 없이 장면을 시뮬레이션합니다.</translation>
    </message>
    <message>
        <source>Scenes to open, or drawings and maps to import, each in its own window.</source>
        <translation>열 장면 또는 가져올 도면과 맵. 각각 별도 창에 열립니다.</translation>
    </message>
    <message>
        <source>--play takes one game: a scene file, or --example NAME.</source>
        <translation>--play에는 게임 하나를 지정합니다: 장면 파일 또는 --example NAME.</translation>
    </message>
    <message>
        <source>Play FILE as a game, without the editor.</source>
        <translation>편집기 없이 FILE을 게임으로 실행합니다.</translation>
    </message>
</context>
</TS>

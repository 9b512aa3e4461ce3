#include "app/window/board/scene_painter.h"

#include <gmock/gmock.h>
#include <QTest>

#include "app/render/map/labels.h"
#include "tests/support/boards.h"

namespace terrain::test {
namespace {

constexpr Viewport kViewport{.origin = {0, 0}, .pixels_per_inch = 20, .visible = {960, 720}};

QImage picture_of(const Scene& scene) {
  QImage image(kViewport.visible, QImage::Format_ARGB32_Premultiplied);
  QPainter painter(&image);
  ScenePainter scene_painter([] {});
  const auto paints_it_all = [&] {
    painter.fillRect(image.rect(), Qt::white);
    scene_painter.paint(painter, kViewport, scene, {}, true);
    return scene_painter.is_finished();
  };
  EXPECT_TRUE(QTest::qWaitFor(paints_it_all, 60'000));
  painter.end();
  return image;
}

/// Expects the second scene to draw something more, but nothing on the face of the label.
void expect_label_spared(const Label& label, const Scene& plain, const Scene& marked) {
  const QRect face = kViewport.on_screen(label.box.grown(-0.25)).toRect();
  const QImage before = picture_of(plain);
  const QImage after = picture_of(marked);
  EXPECT_FALSE(before == after);
  EXPECT_TRUE(before.copy(face) == after.copy(face));
}

Label label_moved_to(const Board& board, Point centre) {
  Label label = labels_for(board).at(0);
  label.box = label.box.moved(centre - label.box.centre());
  label.points_at.reset();
  return label;
}

TEST(ScenePainting, TheFrameOfAProposalPassesUnderLabels) {
  const Board board = typed("Ledges - - - -\n- - - - -\n- - - - -\n- - - - -").board;
  const Box square = board.box_of(at("C2"));
  const Label label = label_moved_to(board, {square.left, square.centre().y});
  Scene plain;
  plain.board = &board;
  plain.labels.push_back({&label, {}});
  Scene marked = plain;
  marked.proposals.push_back({at("C2"), "Add"});
  expect_label_spared(label, plain, marked);
}

TEST(ScenePainting, ALeaderPassesUnderOtherLabels) {
  const Board board = typed("Ledges - - - -\n- - - - -\n- - - - -\n- - - - -").board;
  const Label crossed = label_moved_to(board, {24, 18});
  Label leading = label_moved_to(board, {24, 26});
  leading.points_at = Point{24, 10};
  Scene plain;
  plain.board = &board;
  plain.labels.push_back({&crossed, {}});
  Scene marked = plain;
  marked.labels.push_back({&leading, {}});
  expect_label_spared(crossed, plain, marked);
}

}  // namespace
}  // namespace terrain::test

#include "app/window/shell/tool_strip.h"

#include <QAbstractButton>
#include <QPainter>

#include "app/render/paint/paths.h"
#include "app/window/kit/fields.h"
#include "app/window/kit/layouts.h"
#include "app/window/kit/menu_items.h"
#include "app/window/kit/on_event.h"
#include "app/window/kit/theme.h"

namespace terrain {
namespace {

// Each icon is lines in a square from -1 to 1.

QPainterPath arrow_icon() {
  return polygon_path(
      Polygon{{-0.55, -0.9}, {0.65, 0.25}, {0.1, 0.3}, {0.38, 0.85}, {0.12, 0.97}, {-0.15, 0.42}, {-0.55, 0.75}});
}

QPainterPath house_icon() {
  QPainterPath icon = line_path(Polyline{{0, 0.8}, {-0.85, 0.8}, {-0.85, -0.15}, {-0.2, -0.85}, {0.45, -0.15}});
  add_line(icon, {0.55, 0.15}, {0.55, 0.95});
  add_line(icon, {0.15, 0.55}, {0.95, 0.55});
  return icon;
}

QPainterPath wall_icon() {
  const Polyline corners{{-0.8, 0.7}, {-0.3, -0.6}, {0.3, 0.35}, {0.8, -0.7}};
  QPainterPath icon = line_path(corners);
  for (const Point corner : corners) icon.addPath(circle_path(corner, 0.11));
  return icon;
}

QPainterPath area_icon() {
  return smooth_path(Polygon{{-1.1, -0.7}, {-0.1, -1.05}, {0.2, -0.3}, {1.2, -0.4}, {0.8, 1}, {-0.2, 0.6}, {-1, 0.9}});
}

QPainterPath ruler_icon() {
  QPainterPath icon = box_path({-1.05, -0.32, 1.05, 0.32});
  for (const double along : {-0.6, -0.2, 0.2, 0.6}) add_line(icon, {along, -0.32}, {along, 0});
  return QTransform().rotate(-40).map(icon);
}

QPainterPath eye_icon() {
  QPainterPath icon({-1, 0});
  icon.quadTo(0, -1.25, 1, 0);
  icon.quadTo(0, 1.25, -1, 0);
  icon.addPath(circle_path({}, 0.28));
  return icon;
}

/// An icon over the command's short name, which is lit while the tool is out.
class ToolButton : public QAbstractButton {
 public:
  ToolButton(QAction& action, const QPainterPath& icon, CommandTest is_out, QWidget* parent)
      : QAbstractButton(parent), icon_(icon), is_out_(std::move(is_out)) {
    with_name(this, "tool-" + action.iconText().toLower(), action.iconText());
    setText(action.iconText());
    setCheckable(true);
    setToolTip(action.toolTip() + " (" + action.shortcut().toString(QKeySequence::NativeText) + ")");
    setAccessibleDescription(toolTip());
    setAttribute(Qt::WA_Hover);
    setFocusPolicy(Qt::NoFocus);
    connect(this, &QAbstractButton::clicked, &action, &QAction::trigger);
  }

  [[nodiscard]] QSize sizeHint() const override { return {ems(*this, 3.5), ems(*this, 3.4)}; }
  void refresh() { setChecked(is_out_()); }

 protected:
  void nextCheckState() override {}

  void paintEvent(QPaintEvent* /*event*/) override {
    const Theme theme = current_theme();
    const double size = em(*this);
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    if (isChecked() || underMouse())
      painter.fillPath(box_path({2, 1, width() - 2.0, height() - 1.0}, 0.4 * size),
                       isChecked() ? theme.accent : theme.soft_accent);
    const QColor ink = isChecked() ? theme.on_accent : theme.text;
    painter.strokePath(QTransform::fromTranslate(width() / 2.0, 1.25 * size).scale(0.72 * size, 0.72 * size).map(icon_),
                       QPen(ink, 0.115 * size, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.setPen(ink);
    painter.setFont(scaled_font(*this, 0.8));
    painter.drawText(rect().adjusted(0, 0, 0, -ems(*this, 0.25)), Qt::AlignHCenter | Qt::AlignBottom, text());
  }

 private:
  QPainterPath icon_;
  CommandTest is_out_;
};

}  // namespace

QWidget* new_tool_strip(WindowParts& parts, QWidget* parent) {
  auto* strip = with_name(new QWidget(parent), "tools", tr("Tools"));
  QBoxLayout* column = packed(new_column({4}, strip), 2);
  const Commands& commands = parts.commands;
  const Editor& editor = parts.editor;
  const auto draws = [&editor](Drawn drawn) { return editor.brush().value_or(Brush()).drawn == drawn; };
  const CommandTest measures = [&commands] { return commands.tape->isChecked(); };
  const CommandTest adds = [=, &editor] {
    return editor.is_open() && editor.is_adding() && !editor.brush() && !measures();
  };
  const auto add = [&](QAction& action, const QPainterPath& icon, const CommandTest& is_out) {
    auto* button = new ToolButton(action, icon, is_out, strip);
    column->addWidget(button);
    follow(editor, &Editor::changed, *button, [button] { button->refresh(); });
    for (const QAction* toggle : {commands.tape, commands.sight})
      QObject::connect(toggle, &QAction::toggled, button, &ToolButton::refresh);
  };
  add(*commands.select, arrow_icon(), [=, &editor] { return !adds() && !editor.brush() && !measures(); });
  add(*commands.add, house_icon(), adds);
  add(*commands.line, wall_icon(), [draws] { return draws(Drawn::AsLine); });
  add(*commands.area, area_icon(), [draws] { return draws(Drawn::AsArea); });
  add(*commands.tape, ruler_icon(), measures);
  add(*commands.sight, eye_icon(), [&commands] { return commands.sight->isChecked(); });
  column->addStretch();
  return strip;
}

}  // namespace terrain

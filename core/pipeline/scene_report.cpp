#include "scene_report.h"

#include "batch_records.h"
#include "budget.h"
#include "counted_mean.h"
#include "hundredths.h"
#include "json_text.h"
#include "mask_names.h"
#include "sampled_score.h"
#include "scene_costs.h"
#include "text.h"

#include <fmt/format.h>

#include <cmath>

namespace nntc {

namespace {

Json costsJson(const SceneCosts& costs) {
    return {{"gpu_bytes", costs.gpu},
            {"rgba8_bytes", costs.rgba8},
            {"plain_bc_bytes", costs.plainBc},
            {"download_bytes", costs.download},
            {"input_download_bytes", costs.inputDownload}};
}

Json groupJson(const GroupRecord& group) {
    Json json{{"name", group.name},
              {"materials", group.materials},
              {"layout", layoutLabel(group.layout)},
              {"c0", group.layout.c0},
              {"c1", group.layout.c1},
              {"width", group.size.width},
              {"height", group.size.height},
              {"source_width", group.sourceSize.width},
              {"source_height", group.sourceSize.height},
              {"mask", maskKey(group.mask)},
              {"surface", group.surface}};
    json.update(costsJson(group.costs));
    json["psnr"] = hundredths(group.psnr);
    if (group.litPsnr)
        json["lit_psnr"] = hundredths(*group.litPsnr);
    for (const MapRecord& map : group.maps)
        json["maps"].push_back(mapRecordJson(map));
    json["up_to_date"] = group.upToDate;
    json["seconds"] = hundredths(group.seconds);
    json["warnings"] = group.warnings;
    return json;
}

} // namespace

std::string GroupRecord::title() const {
    return fmt::to_string(fmt::join(materials, ", "));
}

std::string GroupRecord::layoutText() const {
    return layoutName(layout) ? layoutLabel(layout) : fmt::format("C0 {} C1 {}", layout.c0, layout.c1);
}

GroupRecord groupRecord(const SceneFile& scene, int index, const Fit& fit) {
    const MapGroup& group = scene.groups.at(index);
    GroupRecord record{.name = group.name,
                       .layout = fit.asset.layout(),
                       .size = fit.asset.sourceSize,
                       .sourceSize = group.size,
                       .mask = fit.mask,
                       .maps = mapRecords(fit),
                       .psnr = overallPsnr(fit.sampledPsnr),
                       .surface = surfaceShares(scene)[index],
                       .costs = groupImageCosts(scene, group),
                       .seconds = fit.seconds,
                       .warnings = fit.warnings};
    for (const int material : group.materials)
        record.materials.push_back(scene.materials[material].name);
    record.costs.gpu = textureBytes(fit.asset);
    return record;
}

double surfacePsnr(const std::vector<GroupRecord>& groups) {
    double error = 0;
    for (const GroupRecord& group : groups)
        error += group.surface * psnrToSquare(group.psnr);
    return groups.empty() ? 0 : squareToPsnr(error);
}

std::vector<std::string> sceneReportLines(const SceneReport& report) {
    std::size_t width = 14;
    for (const GroupRecord& group : report.groups)
        width = std::clamp<std::size_t>(group.title().size(), width, 40);
    std::vector<std::string> lines;
    const auto addRow = [&](const std::string& name, const std::string& layout, const std::string& size,
                            const std::array<std::string, 5>& costs, const std::string& rest) {
        std::string line =
            fmt::format("{:{}}  {:10}  {:>9}  {:>9}  {}", name, width, layout, size, fmt::join(costs, "  "), rest);
        line.erase(line.find_last_not_of(' ') + 1);
        lines.push_back(line);
    };
    const auto texts = [](const SceneCosts& costs) {
        return std::array{byteCountText(costs.gpu), byteCountText(costs.rgba8), byteCountText(costs.plainBc),
                          byteCountText(costs.download), byteCountText(costs.inputDownload)};
    };
    addRow("material", "layout", "size", {"GPU", "as RGBA8", "plain BC", "download", "input"}, "   dB  worst map");
    for (const GroupRecord& group : report.groups) {
        const MapRecord worst = std::ranges::min(group.maps, {}, &MapRecord::psnr);
        addRow(group.title(), group.layoutText(), fmt::format("{}x{}", group.size.width, group.size.height),
               texts(group.costs), fmt::format("{:5.2f}  {:.2f} {}", group.psnr, worst.psnr, worst.type));
    }
    if (report.kept.gpu > 0)
        addRow("kept images", "RGBA8", "", texts(report.kept), "");
    addRow("in all", "", "", texts(report.total), report.groups.empty() ? "" : fmt::format("{:5.2f}", report.psnr));
    for (const GroupRecord& group : report.groups)
        if (group.mask != MaskKind::None)
            lines.push_back(fmt::format("mask     {}: figures are over {}", group.title(), countedTexels(group.mask)));
    for (const std::string& note : report.notes)
        lines.push_back("note     " + note);
    if (report.budget > 0)
        lines.push_back(fmt::format("budget   {:.1f}% of {} is used",
                                    100 * double(report.total.gpu) / double(report.budget),
                                    byteCountText(report.budget)));
    const auto reused = std::ranges::count(report.groups, true, &GroupRecord::upToDate);
    lines.push_back(fmt::format("wrote    {} in {:.2f} s: {} fitted, {} up to date", utf8(report.output),
                                report.seconds, std::ssize(report.groups) - reused, reused));
    return lines;
}

std::string sceneReportJson(const SceneReport& report) {
    Json json{{"report", "nntc-report-scene-1"},
              {"output", utf8(report.output.filename())},
              {"budget", report.budget > 0 ? Json(report.budget) : Json()},
              {"total", costsJson(report.total)},
              {"kept_images", costsJson(report.kept)},
              {"assets", Json::array()},
              {"notes", report.notes},
              {"warnings", report.warnings},
              {"seconds", hundredths(report.seconds)}};
    json["total"]["psnr"] = report.groups.empty() ? Json() : Json(hundredths(report.psnr));
    for (const GroupRecord& group : report.groups)
        json["assets"].push_back(groupJson(group));
    return jsonText(json);
}

PageFigures pageFigures(const SceneReport& report) {
    const auto memory = [](const SceneCosts& costs) { return PageMemory{costs.gpu, costs.rgba8, costs.plainBc}; };
    PageFigures figures{{}, memory(report.total), report.total.download, report.total.inputDownload};
    for (const GroupRecord& group : report.groups)
        figures.rows.push_back({group.title(), group.layoutText(), group.size, memory(group.costs), group.psnr});
    if (report.kept.gpu > 0)
        figures.rows.push_back({"Images that stay as they are", "RGBA8", {}, memory(report.kept)});
    return figures;
}

} // namespace nntc

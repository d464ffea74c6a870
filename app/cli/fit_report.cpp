#include "fit_report.h"

#include "json_text.h"
#include "mask_names.h"
#include "rival.h"
#include "sampled_score.h"
#include "setting_table.h"
#include "text.h"

namespace nntc::cli {
namespace {

Json mapReport(const Fit& fit, const Diagnostics& diagnostics, std::size_t index) {
    const AssetMap& map = fit.asset.maps[index];
    const ErrorTable& errors = diagnostics.errors;
    const WorstSpot& spot = diagnostics.appearance.worstSpots[index];
    Json json{{"file", utf8(map.entry.file)},      {"type", map.entry.type},     {"from_alpha", map.fromAlpha},
              {"channels", map.channels},          {"weight", map.entry.weight}, {"range", {map.low, map.high}},
              {"psnr", errors.front()[index].psnr}};
    json["sampled_psnr"] = fit.sampledPsnr[index];
    json["worst_spot"] = {{"psnr", spot.psnr}, {"x", spot.x}, {"y", spot.y}};
    for (const std::vector<MapError>& mip : errors) {
        const MapError& error = mip[index];
        Json entry{{"psnr", error.psnr},
                   {"channel_psnr", error.channelPsnr},
                   {"source_range", {error.sourceLow, error.sourceHigh}}};
        if (error.degrees)
            entry["degrees"] = *error.degrees;
        json["mips"].push_back(std::move(entry));
    }
    return json;
}

Json standingReport(const Standing& standing) {
    Json json{{"bytes", standing.bytes}, {"samples", standing.samples}, {"overall_psnr", standing.overallPsnr()}};
    if (standing.litPsnr)
        json["lit_psnr"] = *standing.litPsnr;
    for (const MapStanding& map : standing.maps) {
        json["maps"].push_back({{"psnr", map.psnr}, {"sampled_psnr", map.sampledPsnr}});
        if (map.degrees)
            json["maps"].back()["degrees"] = *map.degrees;
    }
    return json;
}

Json comparisonReport(const Comparison& comparison) {
    Json json{{"nntc", standingReport(comparison.ours)}};
    for (int rival = 0; rival < rivalCount; ++rival) {
        Json& entry = json[std::string(kindOf(Rival(rival)).key)] = standingReport(comparison.rivals[rival]);
        entry["verdict"] = verdictText(comparison, rival);
    }
    return json;
}

} // namespace

std::string fitReport(const Fit& fit, const Settings& settings, const Diagnostics& diagnostics,
                      const std::optional<Comparison>& comparison, const std::vector<OutputFile>& files,
                      const Warnings& warnings) {
    const Asset& asset = fit.asset;
    const Layout layout = asset.layout();
    const auto mode = [](bool wrap) { return wrap ? "wrap" : "clamp"; };
    Json report{{"report", "nntc-report-1"},
                {"asset", utf8(files.back().path)},
                {"format", "nntc-dds-" + std::to_string(formatVersion(asset.maps, layout))},
                {"width", asset.sourceSize.width},
                {"height", asset.sourceSize.height},
                {"mips", asset.fine.mipCount()},
                {"address", Json::array({mode(asset.address.wrapU), mode(asset.address.wrapV)})},
                {"layout", layoutLabel(layout)},
                {"c0", asset.c0()},
                {"c1", asset.c1()},
                {"taps", layout.taps.size()},
                {"product_taps", layout.productTaps},
                {"coarse", layout.coarse == CoarseStorage::Blocks ? "blocks" : "bytes"},
                {"samples", layout.samples()},
                {"multiplies", layout.multiplies(asset.outputs())},
                {"bits_per_pixel", storedBitsPerPixel(asset)},
                {"bytes", textureBytes(asset)},
                {"device", fit.device},
                {"seconds", fit.seconds},
                {"warnings", warnings},
                {"mask", maskKey(diagnostics.mask)},
                {"overall_psnr", overallPsnr(fit.sampledPsnr)},
                {"psnr", fit.psnr},
                {"crosstalk", diagnostics.crosstalk.steps}};
    if (const std::optional<double>& lit = diagnostics.appearance.litPsnr)
        report["lit_psnr"] = *lit;
    for (const Field<Settings>& field : settingFields())
        report["settings"][std::string(field.key)] = toJson(field.get(settings));
    for (const OutputFile& file : files)
        report["files"].push_back({{"file", utf8(file.path)}, {"bytes", file.bytes.size()}});
    for (std::size_t index = 0; index < asset.maps.size(); ++index)
        report["maps"].push_back(mapReport(fit, diagnostics, index));
    for (const ChannelUse& use : diagnostics.channels)
        report["channels"].push_back({{"level", use.level},
                                      {"channel", use.channel},
                                      {"range", {use.low, use.high}},
                                      {"mean", use.mean},
                                      {"spread", use.spread},
                                      {"lean", use.lean}});
    if (comparison)
        report["compare"] = comparisonReport(*comparison);
    return jsonText(report);
}

} // namespace nntc::cli

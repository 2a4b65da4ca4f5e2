@group(0) @binding(0) var<uniform> signature_: array<vec4u, 32>;
@group(0) @binding(20) var<uniform> materials_: array<vec4u, 96>;
@group(0) @binding(26) var<storage, read> colliders_: array<vec4u>;
@group(0) @binding(28) var<storage, read> bodies_: array<vec2u>;
@group(0) @binding(30) var<storage, read_write> impulse_sums_: array<atomic<i32>>;
@group(0) @binding(32) var<storage, read> neighbors_: array<u32>;
@group(0) @binding(33) var<storage, read> neighbor_count_: array<u32>;
@group(0) @binding(39) var<storage, read> pressure_point_: array<vec4u>;
@group(0) @binding(40) var<storage, read> density_state_: array<vec2u>;
@group(0) @binding(41) var<storage, read> contacts_: array<vec4u>;
@group(0) @binding(42) var<storage, read> nearest_walls_: array<vec4u>;
@group(0) @binding(44) var<storage, read_write> state_: array<atomic<u32>>;
@group(0) @binding(45) var<storage, read_write> point_: array<vec4u>;
@group(0) @binding(46) var<storage, read_write> nearby_: array<vec2u>;
@group(0) @binding(47) var<storage, read_write> near_colliders_: array<u32>;
@group(0) @binding(48) var<storage, read> motion_: array<vec4u>;
@group(0) @binding(49) var<storage, read_write> motion_next_: array<vec4u>;
@group(0) @binding(64) var<storage, read> pool_: array<vec4u>;
fn wide_from_float(x: f32) -> vec2u {
	let size = trunc(abs(x));
	let high = floor(size * 0x1p-32f);
	return negate_if(vec2u(u32(size - high * 0x1p32f), u32(high)), x < 0.0);
}
fn negate_if(x: vec2u, negates: bool) -> vec2u {
	return select(x, wide_add(~x, vec2u(1u, 0u)), negates);
}
fn wide_add(a: vec2u, b: vec2u) -> vec2u {
	return a + b + vec2u(0u, u32(a.x > ~b.x));
}
fn rotate_in(high: u32, low: u32, count: u32) -> u32 {
	return (high << (count & 31u)) | ((low >> 1u) >> (~count & 31u));
}
@compute @workgroup_size(128)
fn main(@builtin(workgroup_id) group: vec3u, @builtin(local_invocation_index) lane: u32) {
	let block = group.x + group.y * 32768u;
	var local0: array<u32, 8>;
	var local1: array<u32, 8>;
	var stack: array<u32, 143>;
	let v1 = signature_[0u].x;
	let v2 = ((v1 + 4294967295u) >> 7u);
	var v3 = u32();
	var v4 = true;
	if ((signature_[0u].y & 1u) != 0u) {
		v3 = (v2 - block);
		v4 = false;
	}
	var v5 = v3;
	if v4 {
		v5 = block;
	}
	let v6 = ((v5 << 7u) + lane);
	if ((v5 <= v2) & (v6 < v1)) {
		let v7 = signature_[25u].x;
		var v8 = u32();
		var v9 = u32();
		var v10 = true;
		if (v7 != 0u) {
			var v11 = u32();
			var v12 = u32();
			var v13 = true;
			if (v6 >= v7) {
				let v14 = (v6 - v7);
				let v15 = signature_[22u].x;
				let v16 = u32(atomicLoad(&state_[v15 * 4u]));
				var v17 = 4294967295u;
				if (v14 < v16) {
					let v18 = signature_[21u].x;
					let v19 = v18 + v14;
					let v20 = nearest_walls_[v19];
					let v21 = bitcast<f32>(v20.x);
					let v22 = bitcast<f32>(v20.y);
					let v23 = bitcast<f32>(v20.z);
					v17 = select(4294967295u, v14, ((((v21 * v21) + (v22 * v22)) + (v23 * v23)) == 0f));
				}
				v11 = v17;
				v12 = v15;
				v13 = false;
			}
			var v24 = v11;
			var v25 = v12;
			if v13 {
				let v26 = signature_[22u].x;
				let v27 = u32(atomicLoad(&state_[v26 * 4u + 8u]));
				var v28 = 4294967295u;
				if (v6 < v27) {
					let v29 = signature_[23u].z;
					let v30 = v29 * 4u + signature_[17u].z;
					let v31 = v30 + v6;
					let v32 = near_colliders_[v31];
					v28 = v32;
				}
				v24 = v28;
				v25 = v26;
			}
			v8 = v24;
			v9 = v25;
			v10 = false;
		}
		var v33 = v9;
		var v34 = v8;
		if v10 {
			let v35 = signature_[22u].x;
			v33 = v35;
			v34 = v6;
		}
		let v36 = u32(atomicLoad(&state_[v33 * 4u]));
		if (v34 < v36) {
			let v37 = bitcast<f32>(signature_[0u].z);
			let v38 = (v37 * 2f);
			let v39 = (1f / v38);
			let v40 = (v39 * 0.43478262f);
			let v41 = bitcast<f32>(signature_[18u].x);
			let v42 = signature_[19u].z;
			let v43 = v42 + v34;
			let v44 = pressure_point_[v43];
			let v45 = bitcast<f32>(v44.x);
			let v46 = bitcast<f32>(v44.y);
			let v47 = bitcast<f32>(v44.z);
			let v48 = bitcast<f32>(v44.w);
			let v49 = (v48 * min(max(((v48 * 4f) + 3f), 0f), 1f));
			let v50 = signature_[24u].x;
			let v51 = v50 + v34;
			let v52 = motion_[v51];
			let v53 = bitcast<f32>(v52.x);
			let v54 = bitcast<f32>(v52.y);
			let v55 = bitcast<f32>(v52.z);
			let v56 = signature_[10u].x;
			let v57 = v56 + ((v52.w >> 24u) & 15u) * 6u;
			let v58 = signature_[20u].x;
			let v59 = v58 * 2u + v34;
			let v60 = density_state_[v59];
			let v61 = bitcast<f32>(v60.y);
			let v62 = max(bitcast<f32>(v60.x), 1f);
			let v63 = (1f / (v62 * v62));
			let v64 = signature_[21u].z;
			let v65 = (signature_[21u].w == 0u);
			let v66 = select(0f, v63, v65);
			let v67 = (v39 * v39);
			let v68 = (signature_[2u].z == 0u);
			let v69 = (v67 * (v67 * (v66 * select(4.4444447f, 3.2258065f, v68))));
			let v70 = (v38 * (v41 * 0.02f));
			let v71 = (v63 * 1e+01f);
			let v72 = select(0.07846711f, 0.05230768f, v68);
			let v73 = (v67 * v72);
			let v74 = signature_[16u].z;
			let v75 = v74 * 4u + v34;
			let v76 = neighbor_count_[v75];
			let v77 = select(v76, 0u, (v76 == 4294967295u));
			let v78 = signature_[16u].x;
			let v79 = v78 + v34;
			let v80 = neighbors_[v79 * 4u];
			let v81 = neighbors_[v79 * 4u + 1u];
			let v82 = neighbors_[v79 * 4u + 2u];
			let v83 = neighbors_[v79 * 4u + 3u];
			let v84 = signature_[17u].z;
			let v85 = (v84 > 2097152u);
			var v86 = 0u;
			if v85 {
				let v87 = v78 + u32(i32(((v84 << 2u) * ((signature_[17u].x + 5u) / 6u))) >> 2u);
				let v88 = v87 * 4u + v34;
				let v89 = neighbors_[v88];
				v86 = v89;
			}
			var v90 = 0f;
			var v91 = 0f;
			var v92 = 0f;
			var v93 = 0f;
			var v94 = 0f;
			var v95 = 0f;
			var v96 = 0f;
			var v97 = 0f;
			var v98 = 0f;
			var v99 = 0f;
			if (v77 != 0u) {
				let v100 = (((signature_[17u].x + 5u) / 6u) << 2u);
				let v101 = (v38 * (v38 * 1e-06f));
				let v102 = (bitcast<f32>(materials_[v57].y) + 1e-20f);
				let v103 = ((v37 * 0.1f) / bitcast<f32>(signature_[1u].x));
				let v104 = (v39 * select(0.011473591f, 0.0073862663f, v68));
				let v105 = v78 * 4u + v34;
				var v106 = v83;
				var v107 = v82;
				var v108 = v81;
				var v109 = v80;
				var v110 = 0u;
				var v111 = 1u;
				var v112 = v86;
				var v113 = 0f;
				var v114 = 0f;
				var v115 = 0f;
				var v116 = 0f;
				var v117 = 0f;
				var v118 = 0f;
				var v119 = 0f;
				var v120 = 0f;
				var v121 = 0f;
				var v122 = 0f;
				var v123 = f32();
				var v124 = f32();
				var v125 = f32();
				var v126 = f32();
				var v127 = f32();
				var v128 = f32();
				var v129 = f32();
				var v130 = f32();
				var v131 = f32();
				var v132 = f32();
				loop {
					let v133 = v106;
					let v134 = v107;
					let v135 = v108;
					let v136 = v109;
					let v137 = v110;
					let v138 = v111;
					let v139 = v112;
					let v140 = v113;
					let v141 = v114;
					let v142 = v115;
					let v143 = v116;
					let v144 = v117;
					let v145 = v118;
					let v146 = v119;
					let v147 = v120;
					let v148 = v121;
					let v149 = v122;
					let v150 = (v136 & 2097151u);
					let v151 = (rotate_in(v135, v136, 11u) & 2097151u);
					let v152 = (v135 >> 10u);
					let v153 = (v134 & 2097151u);
					let v154 = (rotate_in(v133, v134, 11u) & 2097151u);
					let v155 = (v133 >> 10u);
					var v156 = v155;
					var v157 = v154;
					var v158 = v153;
					var v159 = v152;
					var v160 = v151;
					var v161 = v150;
					if (v139 != 0u) {
						v156 = (((v139 << 1u) & 31457280u) | v155);
						v157 = (((v139 << 5u) & 31457280u) | v154);
						v158 = (((v139 << 9u) & 31457280u) | v153);
						v159 = (((v139 << 13u) & 31457280u) | v152);
						v160 = (((v139 << 17u) & 31457280u) | v151);
						v161 = (((v139 << 21u) & 31457280u) | v150);
					}
					let v162 = (v137 + 6u);
					let v163 = (v162 < v77);
					let v164 = (!v163);
					var v165 = v133;
					var v166 = v134;
					var v167 = v135;
					var v168 = v136;
					var v169 = v139;
					if v163 {
						let v170 = v79 + (v138 * v84);
						let v171 = neighbors_[v170 * 4u];
						let v172 = neighbors_[v170 * 4u + 1u];
						let v173 = neighbors_[v170 * 4u + 2u];
						let v174 = neighbors_[v170 * 4u + 3u];
						var v175 = 0u;
						if v85 {
							let v176 = v105 + ((v138 + v100) * v84);
							let v177 = neighbors_[v176];
							v175 = v177;
						}
						v165 = v174;
						v166 = v173;
						v167 = v172;
						v168 = v171;
						v169 = v175;
					}
					let v178 = v42 + v161;
					let v179 = pressure_point_[v178];
					let v180 = bitcast<f32>(v179.w);
					let v181 = (bitcast<f32>(v179.x) - v45);
					let v182 = (bitcast<f32>(v179.y) - v46);
					let v183 = (bitcast<f32>(v179.z) - v47);
					let v184 = ((v181 * v181) + ((v182 * v182) + (v101 + (v183 * v183))));
					let v185 = min(max((1f - (v40 * sqrt(v184))), 0f), 1f);
					let v186 = (0.5f - v185);
					let v187 = ((v186 * ((v186 * ((v186 * ((v186 * ((v186 * ((v186 * 65.807106f) + (-134.96011f))) + (-14.062117f))) + 94.18031f)) + (-15.15048f))) + (-28.091658f))) + 10.7829685f);
					let v188 = ((v185 * v185) * v187);
					let v189 = v50 + v161;
					let v190 = motion_[v189];
					let v191 = v56 + ((v190.w >> 24u) & 15u) * 6u;
					let v192 = (bitcast<f32>(materials_[v191].x) * v188);
					let v193 = (v180 * min(max(((v180 * 4f) + 3f), 0f), 1f));
					let v194 = (v193 * v188);
					let v195 = (bitcast<f32>(v190.x) - v53);
					let v196 = (bitcast<f32>(v190.y) - v54);
					let v197 = (bitcast<f32>(v190.z) - v55);
					let v198 = (2f / (v102 + bitcast<f32>(materials_[v191].y)));
					let v199 = min(v180, v48);
					let v200 = ((v199 * min(max(((v199 * 4f) + 3f), 0f), 1f)) - v199);
					let v201 = (v104 * (min(sqrt((((v195 * v195) + (v196 * v196)) + (v197 * v197))), v103) * (v200 * v188)));
					let v202 = min(max((1f - ((v67 * v184) * 0.20661156f)), 0f), 1f);
					let v203 = (v202 * v202);
					let v204 = (((v69 * v198) * (v203 * v203)) + ((1f / v184) * (((min(max((min(v193, v49) * (-2e+03f)), 0f), 7f) + 1f) * (max((1f - (v200 * 1e+06f)), 0f) * (v73 * max((v70 - (v71 * v198)), 0f)))) * v188)));
					let v205 = ((((v181 * v195) + (v182 * v196)) + (v183 * v197)) * v204);
					let v206 = v42 + v160;
					let v207 = pressure_point_[v206];
					let v208 = bitcast<f32>(v207.w);
					let v209 = (bitcast<f32>(v207.x) - v45);
					let v210 = (bitcast<f32>(v207.y) - v46);
					let v211 = (bitcast<f32>(v207.z) - v47);
					let v212 = ((v209 * v209) + ((v210 * v210) + (v101 + (v211 * v211))));
					let v213 = min(max((1f - (v40 * sqrt(v212))), 0f), 1f);
					let v214 = (0.5f - v213);
					let v215 = ((v214 * ((v214 * ((v214 * ((v214 * ((v214 * ((v214 * 65.807106f) + (-134.96011f))) + (-14.062117f))) + 94.18031f)) + (-15.15048f))) + (-28.091658f))) + 10.7829685f);
					let v216 = ((v213 * v213) * v215);
					let v217 = v50 + v160;
					let v218 = motion_[v217];
					let v219 = v56 + ((v218.w >> 24u) & 15u) * 6u;
					let v220 = (bitcast<f32>(materials_[v219].x) * v216);
					let v221 = (v208 * min(max(((v208 * 4f) + 3f), 0f), 1f));
					let v222 = (v221 * v216);
					let v223 = (bitcast<f32>(v218.x) - v53);
					let v224 = (bitcast<f32>(v218.y) - v54);
					let v225 = (bitcast<f32>(v218.z) - v55);
					let v226 = (2f / (v102 + bitcast<f32>(materials_[v219].y)));
					let v227 = min(v208, v48);
					let v228 = ((v227 * min(max(((v227 * 4f) + 3f), 0f), 1f)) - v227);
					let v229 = (v104 * (min(sqrt((((v223 * v223) + (v224 * v224)) + (v225 * v225))), v103) * (v228 * v216)));
					let v230 = min(max((1f - ((v67 * v212) * 0.20661156f)), 0f), 1f);
					let v231 = (v230 * v230);
					let v232 = (((v69 * v226) * (v231 * v231)) + ((1f / v212) * (((min(max((min(v221, v49) * (-2e+03f)), 0f), 7f) + 1f) * (max((1f - (v228 * 1e+06f)), 0f) * (v73 * max((v70 - (v71 * v226)), 0f)))) * v216)));
					let v233 = ((((v209 * v223) + (v210 * v224)) + (v211 * v225)) * v232);
					let v234 = v42 + v159;
					let v235 = pressure_point_[v234];
					let v236 = bitcast<f32>(v235.w);
					let v237 = (bitcast<f32>(v235.x) - v45);
					let v238 = (bitcast<f32>(v235.y) - v46);
					let v239 = (bitcast<f32>(v235.z) - v47);
					let v240 = ((v237 * v237) + ((v238 * v238) + (v101 + (v239 * v239))));
					let v241 = min(max((1f - (v40 * sqrt(v240))), 0f), 1f);
					let v242 = (0.5f - v241);
					let v243 = ((v242 * ((v242 * ((v242 * ((v242 * ((v242 * ((v242 * 65.807106f) + (-134.96011f))) + (-14.062117f))) + 94.18031f)) + (-15.15048f))) + (-28.091658f))) + 10.7829685f);
					let v244 = ((v241 * v241) * v243);
					let v245 = v50 + v159;
					let v246 = motion_[v245];
					let v247 = v56 + ((v246.w >> 24u) & 15u) * 6u;
					let v248 = (bitcast<f32>(materials_[v247].x) * v244);
					let v249 = (v236 * min(max(((v236 * 4f) + 3f), 0f), 1f));
					let v250 = (v249 * v244);
					let v251 = (bitcast<f32>(v246.x) - v53);
					let v252 = (bitcast<f32>(v246.y) - v54);
					let v253 = (bitcast<f32>(v246.z) - v55);
					let v254 = (2f / (v102 + bitcast<f32>(materials_[v247].y)));
					let v255 = min(v236, v48);
					let v256 = ((v255 * min(max(((v255 * 4f) + 3f), 0f), 1f)) - v255);
					let v257 = (v104 * (min(sqrt((((v251 * v251) + (v252 * v252)) + (v253 * v253))), v103) * (v256 * v244)));
					let v258 = min(max((1f - ((v67 * v240) * 0.20661156f)), 0f), 1f);
					let v259 = (v258 * v258);
					let v260 = (((v69 * v254) * (v259 * v259)) + ((1f / v240) * (((min(max((min(v249, v49) * (-2e+03f)), 0f), 7f) + 1f) * (max((1f - (v256 * 1e+06f)), 0f) * (v73 * max((v70 - (v71 * v254)), 0f)))) * v244)));
					let v261 = ((((v237 * v251) + (v238 * v252)) + (v239 * v253)) * v260);
					let v262 = v42 + v158;
					let v263 = pressure_point_[v262];
					let v264 = bitcast<f32>(v263.w);
					let v265 = (bitcast<f32>(v263.x) - v45);
					let v266 = (bitcast<f32>(v263.y) - v46);
					let v267 = (bitcast<f32>(v263.z) - v47);
					let v268 = ((v265 * v265) + ((v266 * v266) + (v101 + (v267 * v267))));
					let v269 = min(max((1f - (v40 * sqrt(v268))), 0f), 1f);
					let v270 = (0.5f - v269);
					let v271 = ((v270 * ((v270 * ((v270 * ((v270 * ((v270 * ((v270 * 65.807106f) + (-134.96011f))) + (-14.062117f))) + 94.18031f)) + (-15.15048f))) + (-28.091658f))) + 10.7829685f);
					let v272 = ((v269 * v269) * v271);
					let v273 = v50 + v158;
					let v274 = motion_[v273];
					let v275 = v56 + ((v274.w >> 24u) & 15u) * 6u;
					let v276 = (bitcast<f32>(materials_[v275].x) * v272);
					let v277 = (v264 * min(max(((v264 * 4f) + 3f), 0f), 1f));
					let v278 = (v277 * v272);
					let v279 = (bitcast<f32>(v274.x) - v53);
					let v280 = (bitcast<f32>(v274.y) - v54);
					let v281 = (bitcast<f32>(v274.z) - v55);
					let v282 = (2f / (v102 + bitcast<f32>(materials_[v275].y)));
					let v283 = min(v264, v48);
					let v284 = ((v283 * min(max(((v283 * 4f) + 3f), 0f), 1f)) - v283);
					let v285 = (v104 * (min(sqrt((((v279 * v279) + (v280 * v280)) + (v281 * v281))), v103) * (v284 * v272)));
					let v286 = min(max((1f - ((v67 * v268) * 0.20661156f)), 0f), 1f);
					let v287 = (v286 * v286);
					let v288 = (((v69 * v282) * (v287 * v287)) + ((1f / v268) * (((min(max((min(v277, v49) * (-2e+03f)), 0f), 7f) + 1f) * (max((1f - (v284 * 1e+06f)), 0f) * (v73 * max((v70 - (v71 * v282)), 0f)))) * v272)));
					let v289 = ((((v265 * v279) + (v266 * v280)) + (v267 * v281)) * v288);
					let v290 = v42 + v157;
					let v291 = pressure_point_[v290];
					let v292 = bitcast<f32>(v291.w);
					let v293 = (bitcast<f32>(v291.x) - v45);
					let v294 = (bitcast<f32>(v291.y) - v46);
					let v295 = (bitcast<f32>(v291.z) - v47);
					let v296 = ((v293 * v293) + ((v294 * v294) + (v101 + (v295 * v295))));
					let v297 = min(max((1f - (v40 * sqrt(v296))), 0f), 1f);
					let v298 = (0.5f - v297);
					let v299 = ((v298 * ((v298 * ((v298 * ((v298 * ((v298 * ((v298 * 65.807106f) + (-134.96011f))) + (-14.062117f))) + 94.18031f)) + (-15.15048f))) + (-28.091658f))) + 10.7829685f);
					let v300 = ((v297 * v297) * v299);
					let v301 = v50 + v157;
					let v302 = motion_[v301];
					let v303 = v56 + ((v302.w >> 24u) & 15u) * 6u;
					let v304 = (bitcast<f32>(materials_[v303].x) * v300);
					let v305 = (v292 * min(max(((v292 * 4f) + 3f), 0f), 1f));
					let v306 = (v305 * v300);
					let v307 = (((((v146 + (min((v193 - v180), 1f) * v188)) + (min((v221 - v208), 1f) * v216)) + (min((v249 - v236), 1f) * v244)) + (min((v277 - v264), 1f) * v272)) + (min((v305 - v292), 1f) * v300));
					let v308 = (bitcast<f32>(v302.x) - v53);
					let v309 = (bitcast<f32>(v302.y) - v54);
					let v310 = (bitcast<f32>(v302.z) - v55);
					let v311 = (2f / (v102 + bitcast<f32>(materials_[v303].y)));
					let v312 = min(v292, v48);
					let v313 = ((v312 * min(max(((v312 * 4f) + 3f), 0f), 1f)) - v312);
					let v314 = (v104 * (min(sqrt((((v308 * v308) + (v309 * v309)) + (v310 * v310))), v103) * (v313 * v300)));
					let v315 = (((((((((v147 + (v195 * v201)) + (v181 * v205)) + (v223 * v229)) + (v209 * v233)) + (v251 * v257)) + (v237 * v261)) + (v279 * v285)) + (v265 * v289)) + (v308 * v314));
					let v316 = (((((((((v148 + (v196 * v201)) + (v182 * v205)) + (v224 * v229)) + (v210 * v233)) + (v252 * v257)) + (v238 * v261)) + (v280 * v285)) + (v266 * v289)) + (v309 * v314));
					let v317 = (((((((((v149 + (v197 * v201)) + (v183 * v205)) + (v225 * v229)) + (v211 * v233)) + (v253 * v257)) + (v239 * v261)) + (v281 * v285)) + (v267 * v289)) + (v310 * v314));
					let v318 = min(max((1f - ((v67 * v296) * 0.20661156f)), 0f), 1f);
					let v319 = (v318 * v318);
					let v320 = (((v69 * v311) * (v319 * v319)) + ((1f / v296) * (((min(max((min(v305, v49) * (-2e+03f)), 0f), 7f) + 1f) * (max((1f - (v313 * 1e+06f)), 0f) * (v73 * max((v70 - (v71 * v311)), 0f)))) * v300)));
					let v321 = ((((v293 * v308) + (v294 * v309)) + (v295 * v310)) * v320);
					let v322 = v42 + v156;
					let v323 = pressure_point_[v322];
					let v324 = bitcast<f32>(v323.w);
					let v325 = (bitcast<f32>(v323.x) - v45);
					let v326 = (bitcast<f32>(v323.y) - v46);
					let v327 = (bitcast<f32>(v323.z) - v47);
					let v328 = ((v325 * v325) + ((v326 * v326) + (v101 + (v327 * v327))));
					let v329 = min(max((1f - (v40 * sqrt(v328))), 0f), 1f);
					let v330 = (0.5f - v329);
					let v331 = ((v330 * ((v330 * ((v330 * ((v330 * ((v330 * ((v330 * 65.807106f) + (-134.96011f))) + (-14.062117f))) + 94.18031f)) + (-15.15048f))) + (-28.091658f))) + 10.7829685f);
					let v332 = ((v329 * v329) * v331);
					let v333 = v50 + v156;
					let v334 = motion_[v333];
					let v335 = v56 + ((v334.w >> 24u) & 15u) * 6u;
					let v336 = (bitcast<f32>(materials_[v335].x) * v332);
					let v337 = ((((((v140 + (v181 * v192)) + (v209 * v220)) + (v237 * v248)) + (v265 * v276)) + (v293 * v304)) + (v325 * v336));
					let v338 = ((((((v141 + (v182 * v192)) + (v210 * v220)) + (v238 * v248)) + (v266 * v276)) + (v294 * v304)) + (v326 * v336));
					let v339 = ((((((v142 + (v183 * v192)) + (v211 * v220)) + (v239 * v248)) + (v267 * v276)) + (v295 * v304)) + (v327 * v336));
					let v340 = (v324 * min(max(((v324 * 4f) + 3f), 0f), 1f));
					let v341 = (v340 * v332);
					let v342 = ((((((v143 + (v181 * v194)) + (v209 * v222)) + (v237 * v250)) + (v265 * v278)) + (v293 * v306)) + (v325 * v341));
					let v343 = ((((((v144 + (v182 * v194)) + (v210 * v222)) + (v238 * v250)) + (v266 * v278)) + (v294 * v306)) + (v326 * v341));
					let v344 = ((((((v145 + (v183 * v194)) + (v211 * v222)) + (v239 * v250)) + (v267 * v278)) + (v295 * v306)) + (v327 * v341));
					let v345 = (v307 + (min((v340 - v324), 1f) * v332));
					let v346 = (bitcast<f32>(v334.x) - v53);
					let v347 = (bitcast<f32>(v334.y) - v54);
					let v348 = (bitcast<f32>(v334.z) - v55);
					let v349 = (2f / (v102 + bitcast<f32>(materials_[v335].y)));
					let v350 = min(v324, v48);
					let v351 = ((v350 * min(max(((v350 * 4f) + 3f), 0f), 1f)) - v350);
					let v352 = (v104 * (min(sqrt((((v346 * v346) + (v347 * v347)) + (v348 * v348))), v103) * (v351 * v332)));
					let v353 = min(max((1f - ((v67 * v328) * 0.20661156f)), 0f), 1f);
					let v354 = (v353 * v353);
					let v355 = (((v69 * v349) * (v354 * v354)) + ((1f / v328) * (((min(max((min(v340, v49) * (-2e+03f)), 0f), 7f) + 1f) * (max((1f - (v351 * 1e+06f)), 0f) * (v73 * max((v70 - (v71 * v349)), 0f)))) * v332)));
					let v356 = ((((v325 * v346) + (v326 * v347)) + (v327 * v348)) * v355);
					let v357 = (((v315 + (v293 * v321)) + (v346 * v352)) + (v325 * v356));
					let v358 = (((v316 + (v294 * v321)) + (v347 * v352)) + (v326 * v356));
					let v359 = (((v317 + (v295 * v321)) + (v348 * v352)) + (v327 * v356));
					if v164 {
						v123 = v337;
						v124 = v338;
						v125 = v339;
						v126 = v342;
						v127 = v343;
						v128 = v344;
						v129 = v345;
						v130 = v357;
						v131 = v358;
						v132 = v359;
						break;
					}
					else {
						v106 = v165;
						v107 = v166;
						v108 = v167;
						v109 = v168;
						v110 = v162;
						v111 = (v138 + 1u);
						v112 = v169;
						v113 = v337;
						v114 = v338;
						v115 = v339;
						v116 = v342;
						v117 = v343;
						v118 = v344;
						v119 = v345;
						v120 = v357;
						v121 = v358;
						v122 = v359;
						continue;
					}
				}
				v90 = v123;
				v91 = v124;
				v92 = v125;
				v93 = v126;
				v94 = v127;
				v95 = v128;
				v96 = v129;
				v97 = v130;
				v98 = v131;
				v99 = v132;
			}
			let v360 = (1f / bitcast<f32>(materials_[v57 + 1u].x));
			let v361 = (v39 * v72);
			let v362 = (v361 * v90);
			let v363 = (v361 * v91);
			let v364 = (v361 * v92);
			let v365 = (v361 * bitcast<f32>(materials_[v57].x));
			let v366 = ((v49 * v362) + (v93 * v365));
			let v367 = ((v49 * v363) + (v94 * v365));
			let v368 = ((v49 * v364) + (v95 * v365));
			let v369 = (min(v49, v61) - (abs((v49 - v61)) * 0.7f));
			var v370 = 0f;
			if ((v52.w & 1073741824u) != 0u) {
				let v371 = bitcast<f32>(signature_[1u].w);
				let v372 = bitcast<f32>(signature_[2u].x);
				let v373 = bitcast<f32>(signature_[2u].y);
				let v374 = min(max((min((v61 * (-1.5f)), 0.008f) - v61), 0f), min((min(((v37 * 4e+02f) * sqrt((((v371 * v371) + (v372 * v372)) + (v373 * v373)))), 101f) / (v41 * v41)), 0.07f));
				v370 = v374;
			}
			let v375 = (v369 * min(max((2f - (select(0.09739087f, 0.06269657f, v68) * v96)), 0f), 1f));
			let v376 = (materials_[v57 + 4u].x != 0u);
			let v377 = (!v376);
			let v378 = (v37 * 3.2f);
			let v379 = (signature_[8u].z != 0u);
			var v380 = 0u;
			if v379 {
				let v381 = (bitcast<f32>(signature_[1u].y) + bitcast<f32>(signature_[1u].x));
				let v382 = bitcast<f32>(signature_[6u].z);
				let v383 = bitcast<f32>(signature_[6u].w);
				let v384 = bitcast<f32>(signature_[7u].x);
				let v385 = (((v382 * v382) + (v383 * v383)) + (v384 * v384));
				var v386 = f32();
				var v387 = f32();
				var v388 = f32();
				var v389 = f32();
				var v390 = f32();
				var v391 = f32();
				var v392 = f32();
				var v393 = f32();
				var v394 = f32();
				var v395 = true;
				if (!((abs(v381) * v385) < 1e-20f)) {
					let v396 = sqrt(v385);
					let v397 = (v396 * (-v381));
					let v398 = (1f / v396);
					let v399 = (v382 * v398);
					let v400 = (v383 * v398);
					let v401 = (v384 * v398);
					let v402 = (abs(v397) < 0.03f);
					var v403 = f32();
					var v404 = true;
					if (!v402) {
						v403 = sin(v397);
						v404 = false;
					}
					var v405 = v403;
					if v404 {
						v405 = (v397 * (1f - ((v397 * v397) / 6f)));
					}
					let v406 = select((1f - cos(v397)), (v397 * (v405 * 0.5f)), v402);
					let v407 = bitcast<f32>(signature_[2u].w);
					let v408 = bitcast<f32>(signature_[3u].x);
					let v409 = bitcast<f32>(signature_[3u].y);
					let v410 = ((v400 * v409) - (v401 * v408));
					let v411 = ((v401 * v407) - (v399 * v409));
					let v412 = ((v399 * v408) - (v400 * v407));
					let v413 = bitcast<f32>(signature_[3u].z);
					let v414 = bitcast<f32>(signature_[3u].w);
					let v415 = bitcast<f32>(signature_[4u].x);
					let v416 = ((v400 * v415) - (v401 * v414));
					let v417 = ((v401 * v413) - (v399 * v415));
					let v418 = ((v399 * v414) - (v400 * v413));
					let v419 = bitcast<f32>(signature_[4u].y);
					let v420 = bitcast<f32>(signature_[4u].z);
					let v421 = bitcast<f32>(signature_[4u].w);
					let v422 = ((v400 * v421) - (v401 * v420));
					let v423 = ((v401 * v419) - (v399 * v421));
					let v424 = ((v399 * v420) - (v400 * v419));
					v386 = ((v421 + (v405 * v424)) + (v406 * ((v399 * v423) - (v400 * v422))));
					v387 = ((v420 + (v405 * v423)) + (v406 * ((v401 * v422) - (v399 * v424))));
					v388 = ((v419 + (v405 * v422)) + (v406 * ((v400 * v424) - (v401 * v423))));
					v389 = ((v415 + (v405 * v418)) + (v406 * ((v399 * v417) - (v400 * v416))));
					v390 = ((v414 + (v405 * v417)) + (v406 * ((v401 * v416) - (v399 * v418))));
					v391 = ((v413 + (v405 * v416)) + (v406 * ((v400 * v418) - (v401 * v417))));
					v392 = ((v407 + (v405 * v410)) + (v406 * ((v400 * v412) - (v401 * v411))));
					v393 = ((v408 + (v405 * v411)) + (v406 * ((v401 * v410) - (v399 * v412))));
					v394 = ((v409 + (v405 * v412)) + (v406 * ((v399 * v411) - (v400 * v410))));
					v395 = false;
				}
				var v425 = v394;
				var v426 = v393;
				var v427 = v392;
				var v428 = v391;
				var v429 = v390;
				var v430 = v389;
				var v431 = v388;
				var v432 = v387;
				var v433 = v386;
				if v395 {
					v425 = bitcast<f32>(signature_[3u].y);
					v426 = bitcast<f32>(signature_[3u].x);
					v427 = bitcast<f32>(signature_[2u].w);
					v428 = bitcast<f32>(signature_[3u].z);
					v429 = bitcast<f32>(signature_[3u].w);
					v430 = bitcast<f32>(signature_[4u].x);
					v431 = bitcast<f32>(signature_[4u].y);
					v432 = bitcast<f32>(signature_[4u].z);
					v433 = bitcast<f32>(signature_[4u].w);
				}
				let v434 = (v45 - (bitcast<f32>(signature_[5u].x) - (v381 * bitcast<f32>(signature_[5u].w))));
				let v435 = (v46 - (bitcast<f32>(signature_[5u].y) - (v381 * bitcast<f32>(signature_[6u].x))));
				let v436 = (v47 - (bitcast<f32>(signature_[5u].z) - (v381 * bitcast<f32>(signature_[6u].y))));
				let v437 = (((v427 * v434) + (v426 * v435)) + (v425 * v436));
				let v438 = (((v428 * v434) + (v429 * v435)) + (v430 * v436));
				let v439 = (((v431 * v434) + (v432 * v435)) + (v433 * v436));
				let v440 = (bitcast<f32>(signature_[7u].y) - v378);
				let v441 = (bitcast<f32>(signature_[7u].z) - v378);
				let v442 = (bitcast<f32>(signature_[7u].w) - v378);
				var v443 = 0u;
				if (max(max((abs(v437) - v440), (abs(v438) - v441)), (abs(v439) - v442)) > 0f) {
					let v444 = ((((select(0u, 2u, (v438 > v441)) | u32((v438 < (-v441)))) << 2u) | (select(0u, 2u, (v437 > v440)) | u32((v437 < (-v440))))) | ((select(0u, 2u, (v439 > v442)) | u32((v439 < (-v442)))) << 4u));
					v443 = v444;
				}
				v380 = v443;
			}
			let v445 = signature_[23u].x;
			let v446 = (signature_[23u].y != 0u);
			var v447 = 0u;
			var v448 = 0u;
			var v449 = 0u;
			if v446 {
				let v450 = v445 * 2u + v34;
				let v451 = signature_[20u].z;
				let v452 = v451 + v34 * 2u;
				let v453 = nearby_[v450];
				v447 = v453.x;
				v448 = v84;
				v449 = v452;
			}
			var v454 = f32();
			var v455 = f32();
			var v456 = f32();
			var v457 = f32();
			var v458 = true;
			if v377 {
				let v459 = bitcast<f32>(signature_[1u].x);
				v454 = (bitcast<f32>(signature_[2u].y) * v459);
				v455 = (bitcast<f32>(signature_[2u].x) * v459);
				v456 = (bitcast<f32>(signature_[1u].w) * v459);
				v457 = v459;
				v458 = false;
			}
			var v460 = v457;
			var v461 = v456;
			var v462 = v455;
			var v463 = v454;
			if v458 {
				v460 = bitcast<f32>(signature_[1u].x);
				v461 = 0f;
				v462 = 0f;
				v463 = 0f;
			}
			let v464 = (v360 * (bitcast<f32>(signature_[18u].w) * v460));
			let v465 = (v461 + (v97 * v464));
			let v466 = (v462 + (v98 * v464));
			let v467 = (v463 + (v99 * v464));
			var v468 = f32();
			var v469 = f32();
			var v470 = f32();
			var v471 = true;
			if ((v447 | v380) != 0u) {
				var v472 = 0u;
				if (v380 != 0u) {
					let v473 = (v460 + bitcast<f32>(signature_[1u].y));
					let v474 = bitcast<f32>(signature_[6u].z);
					let v475 = bitcast<f32>(signature_[6u].w);
					let v476 = bitcast<f32>(signature_[7u].x);
					let v477 = (((v474 * v474) + (v475 * v475)) + (v476 * v476));
					var v478 = f32();
					var v479 = f32();
					var v480 = f32();
					var v481 = f32();
					var v482 = f32();
					var v483 = f32();
					var v484 = f32();
					var v485 = f32();
					var v486 = f32();
					var v487 = true;
					if (!((abs(v473) * v477) < 1e-20f)) {
						let v488 = sqrt(v477);
						let v489 = (v488 * (-v473));
						let v490 = (1f / v488);
						let v491 = (v474 * v490);
						let v492 = (v475 * v490);
						let v493 = (v476 * v490);
						let v494 = (abs(v489) < 0.03f);
						var v495 = f32();
						var v496 = true;
						if (!v494) {
							v495 = sin(v489);
							v496 = false;
						}
						var v497 = v495;
						if v496 {
							v497 = (v489 * (1f - ((v489 * v489) / 6f)));
						}
						let v498 = select((1f - cos(v489)), (v489 * (v497 * 0.5f)), v494);
						let v499 = bitcast<f32>(signature_[2u].w);
						let v500 = bitcast<f32>(signature_[3u].x);
						let v501 = bitcast<f32>(signature_[3u].y);
						let v502 = ((v492 * v501) - (v493 * v500));
						let v503 = ((v493 * v499) - (v491 * v501));
						let v504 = ((v491 * v500) - (v492 * v499));
						let v505 = bitcast<f32>(signature_[3u].z);
						let v506 = bitcast<f32>(signature_[3u].w);
						let v507 = bitcast<f32>(signature_[4u].x);
						let v508 = ((v492 * v507) - (v493 * v506));
						let v509 = ((v493 * v505) - (v491 * v507));
						let v510 = ((v491 * v506) - (v492 * v505));
						let v511 = bitcast<f32>(signature_[4u].y);
						let v512 = bitcast<f32>(signature_[4u].z);
						let v513 = bitcast<f32>(signature_[4u].w);
						let v514 = ((v492 * v513) - (v493 * v512));
						let v515 = ((v493 * v511) - (v491 * v513));
						let v516 = ((v491 * v512) - (v492 * v511));
						v478 = ((v513 + (v497 * v516)) + (v498 * ((v491 * v515) - (v492 * v514))));
						v479 = ((v512 + (v497 * v515)) + (v498 * ((v493 * v514) - (v491 * v516))));
						v480 = ((v511 + (v497 * v514)) + (v498 * ((v492 * v516) - (v493 * v515))));
						v481 = ((v507 + (v497 * v510)) + (v498 * ((v491 * v509) - (v492 * v508))));
						v482 = ((v506 + (v497 * v509)) + (v498 * ((v493 * v508) - (v491 * v510))));
						v483 = ((v505 + (v497 * v508)) + (v498 * ((v492 * v510) - (v493 * v509))));
						v484 = ((v499 + (v497 * v502)) + (v498 * ((v492 * v504) - (v493 * v503))));
						v485 = ((v500 + (v497 * v503)) + (v498 * ((v493 * v502) - (v491 * v504))));
						v486 = ((v501 + (v497 * v504)) + (v498 * ((v491 * v503) - (v492 * v502))));
						v487 = false;
					}
					var v517 = v486;
					var v518 = v485;
					var v519 = v484;
					var v520 = v483;
					var v521 = v482;
					var v522 = v481;
					var v523 = v480;
					var v524 = v479;
					var v525 = v478;
					if v487 {
						v517 = bitcast<f32>(signature_[3u].y);
						v518 = bitcast<f32>(signature_[3u].x);
						v519 = bitcast<f32>(signature_[2u].w);
						v520 = bitcast<f32>(signature_[3u].z);
						v521 = bitcast<f32>(signature_[3u].w);
						v522 = bitcast<f32>(signature_[4u].x);
						v523 = bitcast<f32>(signature_[4u].y);
						v524 = bitcast<f32>(signature_[4u].z);
						v525 = bitcast<f32>(signature_[4u].w);
					}
					let v526 = (v45 - (bitcast<f32>(signature_[5u].x) - (v473 * bitcast<f32>(signature_[5u].w))));
					let v527 = (v46 - (bitcast<f32>(signature_[5u].y) - (v473 * bitcast<f32>(signature_[6u].x))));
					let v528 = (v47 - (bitcast<f32>(signature_[5u].z) - (v473 * bitcast<f32>(signature_[6u].y))));
					let v529 = (((v519 * v526) + (v518 * v527)) + (v517 * v528));
					let v530 = (((v520 * v526) + (v521 * v527)) + (v522 * v528));
					let v531 = (((v523 * v526) + (v524 * v527)) + (v525 * v528));
					let v532 = bitcast<f32>(signature_[7u].y);
					let v533 = bitcast<f32>(signature_[7u].z);
					let v534 = bitcast<f32>(signature_[7u].w);
					var v535 = v380;
					var v536 = 0u;
					var v537 = u32();
					loop {
						let v538 = v535;
						let v539 = v536;
						let v540 = countTrailingZeros(v538);
						let v541 = select(0f, 1f, (v540 < 2u));
						let v542 = select(0f, 1f, ((v540 & 30u) == 2u));
						let v543 = select(0f, 1f, (v540 > 3u));
						let v544 = ((v540 & 1u) == 0u);
						let v545 = select((-v543), v543, v544);
						let v546 = select((-v542), v542, v544);
						let v547 = select((-v541), v541, v544);
						let v548 = (((v534 * v543) + ((v532 * v541) + (v533 * v542))) + ((v531 * v545) + ((v529 * v547) + (v530 * v546))));
						let v549 = ((v523 * v545) + ((v519 * v547) + (v520 * v546)));
						let v550 = ((v524 * v545) + ((v518 * v547) + (v521 * v546)));
						let v551 = ((v525 * v545) + ((v517 * v547) + (v522 * v546)));
						var v552 = 0u;
						if (v539 != 0u) {
							var v553 = v539;
							var v554 = u32();
							loop {
								let v555 = v553;
								let v556 = (v555 + 4294967295u);
								let v557 = v556 * 2u;
								let v558 = stack[v557 * 4u + 106u];
								var v559 = v555;
								var v560 = true;
								if (bitcast<f32>(v558) > v548) {
									if (v555 < 5u) {
										let v561 = v555 * 2u;
										let v562 = stack[v557 * 4u + 103u];
										let v563 = stack[v557 * 4u + 104u];
										let v564 = stack[v557 * 4u + 105u];
										let v565 = stack[v557 * 4u + 106u];
										let v566 = stack[v557 * 4u + 107u];
										let v567 = stack[v557 * 4u + 108u];
										let v568 = stack[v557 * 4u + 109u];
										let v569 = stack[v557 * 4u + 110u];
										stack[v561 * 4u + 103u] = v562;
										stack[v561 * 4u + 104u] = v563;
										stack[v561 * 4u + 105u] = v564;
										stack[v561 * 4u + 106u] = v565;
										stack[v561 * 4u + 107u] = v566;
										stack[v561 * 4u + 108u] = v567;
										stack[v561 * 4u + 109u] = v568;
										stack[v561 * 4u + 110u] = v569;
									}
									v559 = 0u;
									v560 = (v556 == 0u);
								}
								if v560 {
									v554 = v559;
									break;
								}
								else {
									v553 = v556;
									continue;
								}
							}
							v552 = v554;
						}
						if (v552 < 5u) {
							let v570 = v552 * 2u;
							stack[v570 * 4u + 103u] = bitcast<u32>(v549);
							stack[v570 * 4u + 104u] = bitcast<u32>(v550);
							stack[v570 * 4u + 105u] = bitcast<u32>(v551);
							stack[v570 * 4u + 106u] = bitcast<u32>(v548);
							stack[v570 * 4u + 107u] = 1065353216u;
							stack[v570 * 4u + 108u] = 4294967295u;
							stack[v570 * 4u + 109u] = 0u;
							stack[v570 * 4u + 110u] = 2137108966u;
						}
						let v571 = (min(v539, 4u) + 1u);
						let v572 = ((v538 + 4294967295u) & v538);
						if (v572 == 0u) {
							v537 = v571;
							break;
						}
						else {
							v535 = v572;
							v536 = v571;
							continue;
						}
					}
					v472 = v537;
				}
				let v573 = (v447 == 0u);
				var v574 = v472;
				if (!v573) {
					let v575 = (v447 != 1u);
					let v576 = signature_[13u].x;
					var v577 = 0u;
					var v578 = v472;
					var v579 = u32();
					loop {
						let v580 = v577;
						let v581 = v578;
						let v582 = v449 + (v580 * v448) * 2u;
						let v583 = contacts_[v582];
						let v584 = bitcast<f32>(v583.x);
						let v585 = bitcast<f32>(v583.y);
						let v586 = bitcast<f32>(v583.z);
						let v587 = bitcast<f32>(v583.w);
						let v588 = contacts_[v582 + 1u];
						let v589 = bitcast<f32>(v588.x);
						let v590 = bitcast<f32>(v588.y);
						let v591 = bitcast<f32>(v588.z);
						let v592 = (v588.w & 4095u);
						var v593 = 0f;
						if v575 {
							let v594 = v576 + v592 * 27u;
							let v595 = colliders_[v594 + 26u];
							v593 = ((bitcast<f32>(v595.y) + bitcast<f32>(v595.z)) + bitcast<f32>(v595.w));
						}
						let v596 = (v588.w >> 12u);
						let v597 = (((v589 * v589) + (v590 * v590)) + (v591 * v591));
						let v598 = (v597 > 0f);
						let v599 = (((v584 * v589) + (v585 * v590)) + (v586 * v591));
						let v600 = ((v599 < 0f) & ((v599 * v599) > (v597 * 0.85f)));
						let v601 = select(3e+38f, v593, (v593 > 0f));
						var v602 = 0u;
						if (v581 != 0u) {
							var v603 = v581;
							var v604 = u32();
							loop {
								let v605 = v603;
								let v606 = (v605 + 4294967295u);
								let v607 = v606 * 2u;
								let v608 = stack[v607 * 4u + 106u];
								var v609 = v605;
								var v610 = true;
								if (bitcast<f32>(v608) > v587) {
									if (v605 < 5u) {
										let v611 = v605 * 2u;
										let v612 = stack[v607 * 4u + 103u];
										let v613 = stack[v607 * 4u + 104u];
										let v614 = stack[v607 * 4u + 105u];
										let v615 = stack[v607 * 4u + 106u];
										let v616 = stack[v607 * 4u + 107u];
										let v617 = stack[v607 * 4u + 108u];
										let v618 = stack[v607 * 4u + 109u];
										let v619 = stack[v607 * 4u + 110u];
										stack[v611 * 4u + 103u] = v612;
										stack[v611 * 4u + 104u] = v613;
										stack[v611 * 4u + 105u] = v614;
										stack[v611 * 4u + 106u] = v615;
										stack[v611 * 4u + 107u] = v616;
										stack[v611 * 4u + 108u] = v617;
										stack[v611 * 4u + 109u] = v618;
										stack[v611 * 4u + 110u] = v619;
									}
									v609 = 0u;
									v610 = (v606 == 0u);
								}
								if v610 {
									v604 = v609;
									break;
								}
								else {
									v603 = v606;
									continue;
								}
							}
							v602 = v604;
						}
						if (v602 < 5u) {
							let v620 = v602 * 2u;
							stack[v620 * 4u + 103u] = bitcast<u32>(v584);
							stack[v620 * 4u + 104u] = bitcast<u32>(v585);
							stack[v620 * 4u + 105u] = bitcast<u32>(v586);
							stack[v620 * 4u + 106u] = bitcast<u32>(v587);
							stack[v620 * 4u + 107u] = 1065353216u;
							stack[v620 * 4u + 108u] = v592;
							stack[v620 * 4u + 109u] = ((select(0u, 1048576u, v598) | v596) | select(0u, 2097152u, v600));
							stack[v620 * 4u + 110u] = bitcast<u32>(v601);
						}
						let v621 = (min(v581, 4u) + 1u);
						let v622 = (v580 + 1u);
						if (v622 == v447) {
							v579 = v621;
							break;
						}
						else {
							v577 = v622;
							v578 = v621;
							continue;
						}
					}
					v574 = v579;
				}
				stack[102u] = v574;
				let v623 = (v574 > 1u);
				if ((v447 != 0u) & v623) {
					var v624 = 0u;
					loop {
						let v625 = v624;
						let v626 = v625 * 2u;
						let v627 = stack[v626 * 4u + 106u];
						stack[v625 * 4u] = bitcast<u32>(bitcast<f32>(v627));
						let v628 = stack[v626 * 4u + 103u];
						let v629 = stack[v626 * 4u + 104u];
						let v630 = stack[v626 * 4u + 105u];
						stack[v625 * 4u + 1u] = v628;
						stack[v625 * 4u + 2u] = v629;
						stack[v625 * 4u + 3u] = v630;
						let v631 = (v625 + 1u);
						if (v631 == v574) {
							break;
						}
						else {
							v624 = v631;
							continue;
						}
					}
					let v632 = stack[0u];
					let v633 = bitcast<f32>(v632);
					var v634 = 0u;
					loop {
						let v635 = v634;
						let v636 = stack[v635 * 4u];
						let v637 = stack[v635 * 4u + 1u];
						let v638 = bitcast<f32>(v637);
						let v639 = stack[v635 * 4u + 2u];
						let v640 = bitcast<f32>(v639);
						let v641 = stack[v635 * 4u + 3u];
						let v642 = bitcast<f32>(v641);
						var v643 = v642;
						var v644 = v640;
						var v645 = v638;
						var v646 = bitcast<f32>(v636);
						var v647 = 0u;
						var v648 = f32();
						var v649 = f32();
						var v650 = f32();
						var v651 = f32();
						loop {
							let v652 = v643;
							let v653 = v644;
							let v654 = v645;
							let v655 = v646;
							let v656 = v647;
							let v657 = stack[v656 * 4u + 1u];
							let v658 = bitcast<f32>(v657);
							let v659 = stack[v656 * 4u + 2u];
							let v660 = bitcast<f32>(v659);
							let v661 = stack[v656 * 4u + 3u];
							let v662 = bitcast<f32>(v661);
							let v663 = min(max((((((v638 * v658) + (v640 * v660)) + (v642 * v662)) + (-0.42f)) * 16.666666f), 0f), 1f);
							var v664 = v655;
							var v665 = v654;
							var v666 = v653;
							var v667 = v652;
							if (!((v656 == v635) | (v663 == 0f))) {
								let v668 = stack[v656 * 4u];
								let v669 = bitcast<f32>(v668);
								let v670 = (max((v633 * (1f - (((v654 * v658) + (v653 * v660)) + (v652 * v662)))), 0f) + 1e-09f);
								let v671 = min(max(((((v655 - v669) * 0.5f) / v670) + 0.5f), 0f), 1f);
								let v672 = (v663 * v671);
								let v673 = (v654 + ((v658 - v654) * v672));
								let v674 = (v653 + ((v660 - v653) * v672));
								let v675 = (v652 + ((v662 - v652) * v672));
								let v676 = inverseSqrt((((v675 * v675) + ((v673 * v673) + (v674 * v674))) + 1e-30f));
								v664 = (v655 + (v672 * ((v669 - v655) - (v670 * (1f - v671)))));
								v665 = (v676 * v673);
								v666 = (v676 * v674);
								v667 = (v676 * v675);
							}
							let v677 = (v656 + 1u);
							if (v677 == v574) {
								v648 = v664;
								v649 = v665;
								v650 = v666;
								v651 = v667;
								break;
							}
							else {
								v643 = v667;
								v644 = v666;
								v645 = v665;
								v646 = v664;
								v647 = v677;
								continue;
							}
						}
						let v678 = v635 * 2u;
						stack[v678 * 4u + 106u] = bitcast<u32>(v648);
						stack[v678 * 4u + 103u] = bitcast<u32>(v649);
						stack[v678 * 4u + 104u] = bitcast<u32>(v650);
						stack[v678 * 4u + 105u] = bitcast<u32>(v651);
						let v679 = (v635 + 1u);
						if (v679 == v574) {
							break;
						}
						else {
							v634 = v679;
							continue;
						}
					}
				}
				if v623 {
					var v680 = 1u;
					loop {
						let v681 = v680;
						let v682 = v681 * 2u;
						let v683 = stack[v682 * 4u + 107u];
						let v684 = stack[v682 * 4u + 103u];
						let v685 = bitcast<f32>(v684);
						let v686 = stack[v682 * 4u + 104u];
						let v687 = bitcast<f32>(v686);
						let v688 = stack[v682 * 4u + 105u];
						let v689 = bitcast<f32>(v688);
						var v690 = bitcast<f32>(v683);
						var v691 = 0u;
						var v692 = f32();
						loop {
							let v693 = v690;
							let v694 = v691;
							let v695 = v694 * 2u;
							let v696 = stack[v695 * 4u + 103u];
							let v697 = stack[v695 * 4u + 104u];
							let v698 = stack[v695 * 4u + 105u];
							let v699 = (v693 * (1f - min(max((((((v685 * bitcast<f32>(v696)) + (v687 * bitcast<f32>(v697))) + (v689 * bitcast<f32>(v698))) + (-0.42f)) * 16.666666f), 0f), 1f)));
							let v700 = (v694 + 1u);
							if (v700 == v681) {
								v692 = v699;
								break;
							}
							else {
								v690 = v699;
								v691 = v700;
								continue;
							}
						}
						stack[v682 * 4u + 107u] = bitcast<u32>(v692);
						let v701 = (v681 + 1u);
						if (v701 == v574) {
							break;
						}
						else {
							v680 = v701;
							continue;
						}
					}
				}
				let v702 = (v66 * bitcast<f32>(materials_[v57 + 1u].y));
				let v703 = ((v72 * 0.5f) / v37);
				let v704 = (v41 * v41);
				let v705 = ((v704 * v460) / (v38 * bitcast<f32>(materials_[v57 + 1u].x)));
				let v706 = motion_[v51];
				var v707 = v364;
				var v708 = v363;
				var v709 = v362;
				var v710 = v368;
				var v711 = v367;
				var v712 = v366;
				var v713 = v574;
				if ((v706.w & 268435456u) != 0u) {
					var v714 = 0u;
					var v715 = 0u;
					var v716 = 0u;
					if v446 {
						let v717 = v445 * 2u + v34;
						let v718 = signature_[20u].z;
						let v719 = v718 + v34 * 2u;
						let v720 = nearby_[v717];
						v714 = v720.x;
						v715 = v84;
						v716 = v719;
					}
					let v721 = (v37 * 4.6f);
					let v722 = neighbor_count_[v75];
					var v723 = v364;
					var v724 = v363;
					var v725 = v362;
					var v726 = v368;
					var v727 = v367;
					var v728 = v366;
					var v729 = v574;
					if ((v722 + 4294967295u) < 4294967294u) {
						let v730 = (v714 != 0u);
						let v731 = (((signature_[17u].x + 5u) / 6u) << 2u);
						let v732 = signature_[20u].z;
						let v733 = signature_[13u].x;
						let v734 = signature_[15u].x;
						let v735 = v78 * 4u + v34;
						var v736 = 0u;
						var v737 = 0u;
						var v738 = 0u;
						var v739 = 0u;
						var v740 = 0u;
						var v741 = 0u;
						var v742 = 0u;
						var v743 = v364;
						var v744 = v363;
						var v745 = v362;
						var v746 = v368;
						var v747 = v367;
						var v748 = v366;
						var v749 = f32();
						var v750 = f32();
						var v751 = f32();
						var v752 = f32();
						var v753 = f32();
						var v754 = f32();
						loop {
							let v755 = v736;
							let v756 = v737;
							let v757 = v738;
							let v758 = v739;
							let v759 = v740;
							let v760 = v741;
							let v761 = v742;
							let v762 = v743;
							let v763 = v744;
							let v764 = v745;
							let v765 = v746;
							let v766 = v747;
							let v767 = v748;
							let v768 = (v761 / 6u);
							var v769 = v760;
							var v770 = v759;
							var v771 = v758;
							var v772 = v757;
							var v773 = v756;
							var v774 = v755;
							if ((v768 * 4294967290u) == (0u - v761)) {
								let v775 = v79 + (v768 * v84);
								let v776 = neighbors_[v775 * 4u];
								let v777 = neighbors_[v775 * 4u + 1u];
								let v778 = neighbors_[v775 * 4u + 2u];
								let v779 = neighbors_[v775 * 4u + 3u];
								var v780 = 0u;
								if v85 {
									let v781 = v735 + ((v768 + v731) * v84);
									let v782 = neighbors_[v781];
									v780 = v782;
								}
								let v783 = (v776 & 2097151u);
								let v784 = (rotate_in(v777, v776, 11u) & 2097151u);
								let v785 = (v777 >> 10u);
								let v786 = (v778 & 2097151u);
								let v787 = (rotate_in(v779, v778, 11u) & 2097151u);
								let v788 = (v779 >> 10u);
								var v789 = v783;
								var v790 = v784;
								var v791 = v785;
								var v792 = v786;
								var v793 = v787;
								var v794 = v788;
								if (v780 != 0u) {
									v789 = (((v780 << 21u) & 31457280u) | v783);
									v790 = (((v780 << 17u) & 31457280u) | v784);
									v791 = (((v780 << 13u) & 31457280u) | v785);
									v792 = (((v780 << 9u) & 31457280u) | v786);
									v793 = (((v780 << 5u) & 31457280u) | v787);
									v794 = (((v780 << 1u) & 31457280u) | v788);
								}
								v769 = v789;
								v770 = v790;
								v771 = v791;
								v772 = v792;
								v773 = v793;
								v774 = v794;
							}
							let v795 = v42 + v769;
							let v796 = pressure_point_[v795];
							let v797 = (bitcast<f32>(v796.x) - v45);
							let v798 = (bitcast<f32>(v796.y) - v46);
							let v799 = (bitcast<f32>(v796.z) - v47);
							var v800 = 0u;
							var v801 = 0u;
							var v802 = 0u;
							if v446 {
								let v803 = v445 * 2u + v769;
								let v804 = v732 + v769 * 2u;
								let v805 = nearby_[v803];
								v800 = v805.x;
								v801 = v84;
								v802 = v804;
							}
							var v806 = 1f;
							var v807 = 0f;
							var v808 = 0f;
							var v809 = 0f;
							var v810 = 0f;
							var v811 = 0f;
							var v812 = 0f;
							var v813 = 0u;
							var v814 = 0f;
							var v815 = 0f;
							var v816 = 0f;
							if v730 {
								let v817 = (v800 != 0u);
								var v818 = 0u;
								var v819 = 1f;
								var v820 = 0f;
								var v821 = 0f;
								var v822 = 0f;
								var v823 = 0f;
								var v824 = 0f;
								var v825 = 0f;
								var v826 = 0u;
								var v827 = 0f;
								var v828 = 0f;
								var v829 = 0f;
								var v830 = f32();
								var v831 = f32();
								var v832 = f32();
								var v833 = u32();
								var v834 = f32();
								var v835 = f32();
								var v836 = f32();
								var v837 = f32();
								var v838 = f32();
								var v839 = f32();
								var v840 = f32();
								loop {
									let v841 = v818;
									let v842 = v819;
									let v843 = v820;
									let v844 = v821;
									let v845 = v822;
									let v846 = v823;
									let v847 = v824;
									let v848 = v825;
									let v849 = v826;
									let v850 = v827;
									let v851 = v828;
									let v852 = v829;
									let v853 = v716 + (v841 * v715) * 2u;
									let v854 = contacts_[v853];
									let v855 = bitcast<f32>(v854.x);
									let v856 = bitcast<f32>(v854.y);
									let v857 = bitcast<f32>(v854.z);
									let v858 = bitcast<f32>(v854.w);
									let v859 = contacts_[v853 + 1u];
									let v860 = bitcast<f32>(v859.x);
									let v861 = bitcast<f32>(v859.y);
									let v862 = bitcast<f32>(v859.z);
									var v863 = v852;
									var v864 = v851;
									var v865 = v850;
									var v866 = v849;
									var v867 = v848;
									var v868 = v847;
									var v869 = v846;
									var v870 = v845;
									var v871 = v844;
									var v872 = v843;
									var v873 = v842;
									if v817 {
										var v874 = 0u;
										var v875 = v842;
										var v876 = v843;
										var v877 = v844;
										var v878 = v845;
										var v879 = v846;
										var v880 = v847;
										var v881 = v848;
										var v882 = v849;
										var v883 = v850;
										var v884 = v851;
										var v885 = v852;
										var v886 = f32();
										var v887 = f32();
										var v888 = f32();
										var v889 = u32();
										var v890 = f32();
										var v891 = f32();
										var v892 = f32();
										var v893 = f32();
										var v894 = f32();
										var v895 = f32();
										var v896 = f32();
										loop {
											let v897 = v874;
											let v898 = v875;
											let v899 = v876;
											let v900 = v877;
											let v901 = v878;
											let v902 = v879;
											let v903 = v880;
											let v904 = v881;
											let v905 = v882;
											let v906 = v883;
											let v907 = v884;
											let v908 = v885;
											let v909 = v802 + (v897 * v801) * 2u;
											let v910 = contacts_[v909];
											let v911 = bitcast<f32>(v910.x);
											let v912 = bitcast<f32>(v910.y);
											let v913 = bitcast<f32>(v910.z);
											let v914 = bitcast<f32>(v910.w);
											let v915 = (((v855 * v911) + (v856 * v912)) + (v857 * v913));
											var v916 = v908;
											var v917 = v907;
											var v918 = v906;
											var v919 = v905;
											var v920 = v904;
											var v921 = v903;
											var v922 = v902;
											var v923 = v901;
											var v924 = v900;
											var v925 = v899;
											var v926 = v898;
											if ((!(((v858 + v914) + (((v797 * (v855 - v911)) + (v798 * (v856 - v912))) + (v799 * (v857 - v913)))) >= 0f)) & (!(min(v858, v914) <= 0f))) {
												let v927 = contacts_[v909 + 1u];
												var v928 = v898;
												var v929 = v899;
												var v930 = v900;
												var v931 = v901;
												var v932 = v902;
												var v933 = v903;
												var v934 = v904;
												var v935 = v905;
												var v936 = v906;
												var v937 = v907;
												var v938 = v908;
												if ((((v927.w ^ v859.w) & 4095u) == 0u) & (v915 < v898)) {
													v928 = v915;
													v929 = v855;
													v930 = v856;
													v931 = v857;
													v932 = v860;
													v933 = v861;
													v934 = v862;
													v935 = v859.w;
													v936 = v911;
													v937 = v912;
													v938 = v913;
												}
												v916 = v938;
												v917 = v937;
												v918 = v936;
												v919 = v935;
												v920 = v934;
												v921 = v933;
												v922 = v932;
												v923 = v931;
												v924 = v930;
												v925 = v929;
												v926 = v928;
											}
											let v939 = (v897 + 1u);
											if (v939 == v800) {
												v886 = v916;
												v887 = v917;
												v888 = v918;
												v889 = v919;
												v890 = v920;
												v891 = v921;
												v892 = v922;
												v893 = v923;
												v894 = v924;
												v895 = v925;
												v896 = v926;
												break;
											}
											else {
												v874 = v939;
												v875 = v926;
												v876 = v925;
												v877 = v924;
												v878 = v923;
												v879 = v922;
												v880 = v921;
												v881 = v920;
												v882 = v919;
												v883 = v918;
												v884 = v917;
												v885 = v916;
												continue;
											}
										}
										v863 = v886;
										v864 = v887;
										v865 = v888;
										v866 = v889;
										v867 = v890;
										v868 = v891;
										v869 = v892;
										v870 = v893;
										v871 = v894;
										v872 = v895;
										v873 = v896;
									}
									let v940 = (v841 + 1u);
									if (v940 == v714) {
										v830 = v863;
										v831 = v864;
										v832 = v865;
										v833 = v866;
										v834 = v867;
										v835 = v868;
										v836 = v869;
										v837 = v870;
										v838 = v871;
										v839 = v872;
										v840 = v873;
										break;
									}
									else {
										v818 = v940;
										v819 = v873;
										v820 = v872;
										v821 = v871;
										v822 = v870;
										v823 = v869;
										v824 = v868;
										v825 = v867;
										v826 = v866;
										v827 = v865;
										v828 = v864;
										v829 = v863;
										continue;
									}
								}
								v806 = v840;
								v807 = v839;
								v808 = v838;
								v809 = v837;
								v810 = v836;
								v811 = v835;
								v812 = v834;
								v813 = (v833 & 4095u);
								v814 = v832;
								v815 = v831;
								v816 = v830;
							}
							var v941 = v767;
							var v942 = v766;
							var v943 = v765;
							var v944 = v764;
							var v945 = v763;
							var v946 = v762;
							if (!(v806 >= (-0.05f))) {
								let v947 = min(max((((-0.05f) - v806) * 1.6666667f), 0f), 1f);
								let v948 = max((1f - (sqrt((((v797 * v797) + (v798 * v798)) + (v799 * v799))) / v721)), 0f);
								let v949 = (v814 - (v807 * v806));
								let v950 = (v815 - (v808 * v806));
								let v951 = (v816 - (v809 * v806));
								let v952 = ((v812 * v809) + ((v811 * v808) + (v810 * v807)));
								let v953 = ((v812 * v951) + ((v810 * v949) + (v811 * v950)));
								let v954 = (v952 * v952);
								let v955 = (0.5f - v948);
								let v956 = (v948 * v948);
								let v957 = ((v955 * ((v955 * ((v955 * ((v955 * ((v955 * ((v955 * 6.5807104f) + (-8.780455f))) + (-13.48544f))) + 7.633664f)) + 7.8678336f)) + (-4.7730293f))) + (-2.0089722f));
								let v958 = ((v955 * ((v955 * ((v955 * ((v955 * ((v955 * ((v955 * 65.807106f) + (-134.96011f))) + (-14.062117f))) + 94.18031f)) + (-15.15048f))) + (-28.091658f))) + 10.7829685f);
								let v959 = ((v956 * v958) * ((v947 * v947) * (-(3f - (v947 * 2f)))));
								let v960 = (v721 * (v721 * (((v948 * v956) * ((v955 * v957) + 1.4623327f)) * (((v947 * 6f) * (1f - v947)) * 1.6666667f))));
								let v961 = (((v949 * v954) + (v810 * v953)) * v960);
								let v962 = (((v950 * v954) + (v811 * v953)) * v960);
								let v963 = (((v951 * v954) + (v812 * v953)) * v960);
								let v964 = v50 + v769;
								let v965 = motion_[v964];
								let v966 = v56 + ((v965.w >> 24u) & 15u) * 6u;
								let v967 = bitcast<f32>(materials_[v966].x);
								let v968 = pressure_point_[v795];
								let v969 = bitcast<f32>(v968.w);
								let v970 = (v703 * ((v49 * v967) + (bitcast<f32>(materials_[v57].x) * (v969 * min(max(((v969 * 4f) + 3f), 0f), 1f)))));
								let v971 = ((v797 * v959) + v961);
								let v972 = ((v798 * v959) + v962);
								let v973 = ((v799 * v959) + v963);
								let v974 = (v767 + (v971 * v970));
								let v975 = (v766 + (v972 * v970));
								let v976 = (v765 + (v973 * v970));
								let v977 = (v703 * v967);
								let v978 = (v764 + (v971 * v977));
								let v979 = (v763 + (v972 * v977));
								let v980 = (v762 + (v973 * v977));
								let v981 = (bitcast<f32>(materials_[v57 + 1u].x) * (v705 * (-v970)));
								let v982 = (v961 * v981);
								let v983 = (v962 * v981);
								let v984 = (v963 * v981);
								let v985 = v733 + v813 * 27u;
								let v986 = colliders_[v985 + 24u];
								let v987 = bitcast<f32>(v986.z);
								if (!(v987 == 0f)) {
									if (!(((v984 * v984) + ((v982 * v982) + (v983 * v983))) == 0f)) {
										let v988 = colliders_[v985 + 21u];
										let v989 = colliders_[v985 + 22u];
										let v990 = (v45 - bitcast<f32>(v988.w));
										let v991 = (v46 - bitcast<f32>(v989.x));
										let v992 = (v47 - bitcast<f32>(v989.y));
										let v993 = (1f / v987);
										let v994 = (v993 * ((v983 * v992) - (v984 * v991)));
										let v995 = (v993 * ((v984 * v990) - (v982 * v992)));
										let v996 = (v993 * ((v982 * v991) - (v983 * v990)));
										let v997 = v734 * 2u + v813 * 31u;
										let v998 = wide_from_float(min(max((v982 * (-16777216f)), (-1e+15f)), 1e+15f));
										let v999 = u32(atomicAdd(&impulse_sums_[v997 * 2u], i32(v998.x)));
										let v1000 = (u32((v999 > (v998.x ^ 4294967295u))) + vec2u(v998.y >> 0u, 0u).x);
										if (v1000 != 0u) {
											atomicAdd(&impulse_sums_[v997 * 2u + 1u], i32(v1000));
										}
										let v1001 = wide_from_float(min(max((v983 * (-16777216f)), (-1e+15f)), 1e+15f));
										let v1002 = u32(atomicAdd(&impulse_sums_[v997 * 2u + 2u], i32(v1001.x)));
										let v1003 = (u32((v1002 > (v1001.x ^ 4294967295u))) + vec2u(v1001.y >> 0u, 0u).x);
										if (v1003 != 0u) {
											atomicAdd(&impulse_sums_[v997 * 2u + 3u], i32(v1003));
										}
										let v1004 = wide_from_float(min(max((v984 * (-16777216f)), (-1e+15f)), 1e+15f));
										let v1005 = u32(atomicAdd(&impulse_sums_[v997 * 2u + 4u], i32(v1004.x)));
										let v1006 = (u32((v1005 > (v1004.x ^ 4294967295u))) + vec2u(v1004.y >> 0u, 0u).x);
										if (v1006 != 0u) {
											atomicAdd(&impulse_sums_[v997 * 2u + 5u], i32(v1006));
										}
										let v1007 = wide_from_float(min(max((v994 * 16777216f), (-1e+15f)), 1e+15f));
										let v1008 = u32(atomicAdd(&impulse_sums_[v997 * 2u + 6u], i32(v1007.x)));
										let v1009 = (u32((v1008 > (v1007.x ^ 4294967295u))) + vec2u(v1007.y >> 0u, 0u).x);
										if (v1009 != 0u) {
											atomicAdd(&impulse_sums_[v997 * 2u + 7u], i32(v1009));
										}
										let v1010 = wide_from_float(min(max((v995 * 16777216f), (-1e+15f)), 1e+15f));
										let v1011 = u32(atomicAdd(&impulse_sums_[v997 * 2u + 8u], i32(v1010.x)));
										let v1012 = (u32((v1011 > (v1010.x ^ 4294967295u))) + vec2u(v1010.y >> 0u, 0u).x);
										if (v1012 != 0u) {
											atomicAdd(&impulse_sums_[v997 * 2u + 9u], i32(v1012));
										}
										let v1013 = wide_from_float(min(max((v996 * 16777216f), (-1e+15f)), 1e+15f));
										let v1014 = u32(atomicAdd(&impulse_sums_[v997 * 2u + 10u], i32(v1013.x)));
										let v1015 = (u32((v1014 > (v1013.x ^ 4294967295u))) + vec2u(v1013.y >> 0u, 0u).x);
										if (v1015 != 0u) {
											atomicAdd(&impulse_sums_[v997 * 2u + 11u], i32(v1015));
										}
									}
								}
								v941 = v974;
								v942 = v975;
								v943 = v976;
								v944 = v978;
								v945 = v979;
								v946 = v980;
							}
							let v1016 = (v761 + 1u);
							if (v1016 == v722) {
								v749 = v941;
								v750 = v942;
								v751 = v943;
								v752 = v944;
								v753 = v945;
								v754 = v946;
								break;
							}
							else {
								v736 = v34;
								v737 = v774;
								v738 = v773;
								v739 = v772;
								v740 = v771;
								v741 = v770;
								v742 = v1016;
								v743 = v946;
								v744 = v945;
								v745 = v944;
								v746 = v943;
								v747 = v942;
								v748 = v941;
								continue;
							}
						}
						let v1017 = stack[102u];
						v723 = v754;
						v724 = v753;
						v725 = v752;
						v726 = v751;
						v727 = v750;
						v728 = v749;
						v729 = v1017;
					}
					v707 = v723;
					v708 = v724;
					v709 = v725;
					v710 = v726;
					v711 = v727;
					v712 = v728;
					v713 = v729;
				}
				let v1018 = bitcast<f32>(materials_[v57].x);
				let v1019 = 0u * 0x01010101u;
				local1[0u] = v1019;
				local1[1u] = v1019;
				local1[2u] = v1019;
				local1[3u] = v1019;
				local1[4u] = v1019;
				local1[5u] = v1019;
				local1[6u] = v1019;
				local1[7u] = v1019;
				let v1020 = 0u * 0x01010101u;
				local0[0u] = v1020;
				local0[1u] = v1020;
				local0[2u] = v1020;
				local0[3u] = v1020;
				local0[4u] = v1020;
				local0[5u] = v1020;
				local0[6u] = v1020;
				local0[7u] = v1020;
				let v1021 = (v713 != 0u);
				var v1022 = 0f;
				var v1023 = 0f;
				var v1024 = 0f;
				var v1025 = 0f;
				var v1026 = 0f;
				var v1027 = 0f;
				if v1021 {
					let v1028 = (v37 * 6.4f);
					let v1029 = (v1028 * v1028);
					let v1030 = (v37 * 4.6f);
					let v1031 = (1f / v1030);
					let v1032 = (signature_[13u].z != 0u);
					let v1033 = ((signature_[17u].x + 5u) / 6u);
					let v1034 = v78 + u32(i32(((v84 << 2u) * v1033)) >> 2u);
					let v1035 = v1034 * 4u + v34;
					let v1036 = (v1033 << 2u);
					let v1037 = signature_[21u].x;
					let v1038 = v1037 + v84;
					let v1039 = (v49 * 2f);
					let v1040 = v78 * 4u + v34;
					var v1041 = 0f;
					var v1042 = 0f;
					var v1043 = 0f;
					var v1044 = 0f;
					var v1045 = 1u;
					var v1046 = 0f;
					var v1047 = 0f;
					var v1048 = f32();
					var v1049 = f32();
					var v1050 = f32();
					var v1051 = f32();
					var v1052 = f32();
					var v1053 = f32();
					loop {
						let v1054 = v1041;
						let v1055 = v1042;
						let v1056 = v1043;
						let v1057 = v1044;
						let v1058 = v1045;
						let v1059 = v1046;
						let v1060 = v1047;
						let v1061 = countTrailingZeros(v1058);
						let v1062 = (v1058 != 0u);
						var v1063 = 1f;
						var v1064 = 0f;
						var v1065 = 0f;
						var v1066 = 0f;
						var v1067 = 0f;
						var v1068 = v1061;
						var v1069 = 0f;
						if v1062 {
							var v1070 = v1058;
							var v1071 = 0f;
							var v1072 = v1061;
							var v1073 = 0f;
							var v1074 = 0f;
							var v1075 = 0f;
							var v1076 = 0f;
							var v1077 = 1f;
							var v1078 = u32();
							var v1079 = f32();
							var v1080 = f32();
							var v1081 = f32();
							var v1082 = f32();
							var v1083 = f32();
							var v1084 = f32();
							loop {
								let v1085 = v1070;
								let v1086 = v1071;
								let v1087 = v1072;
								let v1088 = v1073;
								let v1089 = v1074;
								let v1090 = v1075;
								let v1091 = v1076;
								let v1092 = v1077;
								let v1093 = countTrailingZeros(v1085);
								let v1094 = v1093 * 2u;
								let v1095 = stack[v1094 * 4u + 103u];
								let v1096 = bitcast<f32>(v1095);
								let v1097 = stack[v1094 * 4u + 104u];
								let v1098 = bitcast<f32>(v1097);
								let v1099 = stack[v1094 * 4u + 105u];
								let v1100 = bitcast<f32>(v1099);
								let v1101 = stack[v1094 * 4u + 106u];
								let v1102 = stack[v1094 * 4u + 107u];
								let v1103 = bitcast<f32>(v1102);
								let v1104 = stack[v1094 * 4u + 108u];
								let v1105 = stack[v1094 * 4u + 110u];
								let v1106 = bitcast<f32>(v1105);
								let v1107 = max(bitcast<f32>(v1101), 0f);
								let v1108 = (1u << v1093);
								var v1109 = v1107;
								var v1110 = v1092;
								if (v1108 != v1058) {
									var v1111 = (v1108 ^ v1058);
									var v1112 = v1107;
									var v1113 = v1092;
									var v1114 = f32();
									var v1115 = f32();
									loop {
										let v1116 = v1111;
										let v1117 = v1112;
										let v1118 = v1113;
										let v1119 = countTrailingZeros(v1116);
										let v1120 = v1119 * 2u;
										let v1121 = stack[v1120 * 4u + 103u];
										let v1122 = stack[v1120 * 4u + 104u];
										let v1123 = stack[v1120 * 4u + 105u];
										let v1124 = stack[v1120 * 4u + 106u];
										let v1125 = max((-(((v1096 * bitcast<f32>(v1121)) + (v1098 * bitcast<f32>(v1122))) + (v1100 * bitcast<f32>(v1123)))), 0f);
										let v1126 = (v1117 + (max(bitcast<f32>(v1124), 0f) * v1125));
										let v1127 = select(v1118, (v1118 * (v1125 + 1f)), (v1119 > v1093));
										let v1128 = ((v1116 + 4294967295u) & v1116);
										if (v1128 == 0u) {
											v1114 = v1126;
											v1115 = v1127;
											break;
										}
										else {
											v1111 = v1128;
											v1112 = v1126;
											v1113 = v1127;
											continue;
										}
									}
									v1109 = v1114;
									v1110 = v1115;
								}
								let v1129 = (v1103 * v1110);
								let v1130 = (v1109 * 4f);
								let v1131 = (v1091 + (v1107 * v1130));
								let v1132 = (v1090 + (v1096 * v1130));
								let v1133 = (v1089 + (v1098 * v1130));
								let v1134 = (v1088 + (v1100 * v1130));
								var v1135 = true;
								if (v1085 != v1058) {
									let v1136 = v1087 * 2u;
									let v1137 = stack[v1136 * 4u + 110u];
									let v1138 = bitcast<f32>(v1137);
									var v1139 = bool();
									var v1140 = true;
									if (v1106 == v1138) {
										let v1141 = stack[v1136 * 4u + 108u];
										var v1142 = bool();
										var v1143 = true;
										if (v1104 != v1141) {
											v1142 = (v1104 < v1141);
											v1143 = false;
										}
										var v1144 = v1142;
										if v1143 {
											let v1145 = stack[v1136 * 4u + 103u];
											let v1146 = stack[v1136 * 4u + 104u];
											let v1147 = stack[v1136 * 4u + 105u];
											v1144 = (((((v1096 - bitcast<f32>(v1145)) * 0.31f) - (v1098 - bitcast<f32>(v1146))) + ((v1100 - bitcast<f32>(v1147)) * 0.57f)) > 0f);
										}
										v1139 = v1144;
										v1140 = false;
									}
									var v1148 = v1139;
									if v1140 {
										v1148 = (v1106 < v1138);
									}
									v1135 = v1148;
								}
								var v1149 = v1087;
								var v1150 = v1086;
								if v1135 {
									v1149 = v1093;
									v1150 = v1130;
								}
								let v1151 = ((v1085 + 4294967295u) & v1085);
								if (v1151 == 0u) {
									v1078 = v1149;
									v1079 = v1150;
									v1080 = v1129;
									v1081 = v1131;
									v1082 = v1132;
									v1083 = v1133;
									v1084 = v1134;
									break;
								}
								else {
									v1070 = v1151;
									v1071 = v1150;
									v1072 = v1149;
									v1073 = v1134;
									v1074 = v1133;
									v1075 = v1132;
									v1076 = v1131;
									v1077 = v1129;
									continue;
								}
							}
							v1063 = v1080;
							v1064 = v1081;
							v1065 = v1082;
							v1066 = v1083;
							v1067 = v1084;
							v1068 = v1078;
							v1069 = v1079;
						}
						var v1152 = v1059;
						var v1153 = v1060;
						var v1154 = v1057;
						var v1155 = v1056;
						var v1156 = v1055;
						var v1157 = v1054;
						if ((v1063 > 0.01f) & (v1064 < v1029)) {
							let v1158 = v1068 * 2u;
							let v1159 = stack[v1158 * 4u + 103u];
							let v1160 = bitcast<f32>(v1159);
							let v1161 = stack[v1158 * 4u + 104u];
							let v1162 = bitcast<f32>(v1161);
							let v1163 = stack[v1158 * 4u + 105u];
							let v1164 = bitcast<f32>(v1163);
							let v1165 = stack[v1158 * 4u + 106u];
							let v1166 = bitcast<f32>(v1165);
							var v1167 = u32();
							var v1168 = f32();
							var v1169 = f32();
							var v1170 = f32();
							var v1171 = f32();
							var v1172 = f32();
							var v1173 = f32();
							var v1174 = f32();
							var v1175 = f32();
							var v1176 = f32();
							var v1177 = f32();
							var v1178 = true;
							if v1032 {
								let v1179 = stack[v1158 * 4u + 109u];
								let v1180 = ((v1179 & 2097152u) == 0u);
								let v1181 = (!v1180);
								let v1182 = select(2f, 0.87f, v1180);
								let v1183 = neighbor_count_[v75];
								let v1184 = select(v1183, 0u, (v1183 == 4294967295u));
								let v1185 = neighbors_[v79 * 4u];
								let v1186 = neighbors_[v79 * 4u + 1u];
								let v1187 = neighbors_[v79 * 4u + 2u];
								let v1188 = neighbors_[v79 * 4u + 3u];
								var v1189 = 0u;
								if v85 {
									let v1190 = neighbors_[v1035];
									v1189 = v1190;
								}
								var v1191 = 0f;
								var v1192 = 0f;
								var v1193 = 0f;
								var v1194 = 0f;
								var v1195 = 0f;
								var v1196 = 0f;
								var v1197 = 0f;
								var v1198 = 0f;
								var v1199 = 0f;
								var v1200 = 0f;
								var v1201 = 0u;
								var v1202 = 0u;
								if (v1184 != 0u) {
									var v1203 = v1185;
									var v1204 = v1186;
									var v1205 = v1187;
									var v1206 = v1188;
									var v1207 = 0u;
									var v1208 = 1u;
									var v1209 = v1189;
									var v1210 = 0u;
									var v1211 = 0f;
									var v1212 = 0f;
									var v1213 = 0f;
									var v1214 = 0f;
									var v1215 = 0f;
									var v1216 = 0f;
									var v1217 = 0f;
									var v1218 = 0f;
									var v1219 = 0f;
									var v1220 = 0f;
									var v1221 = u32();
									var v1222 = f32();
									var v1223 = f32();
									var v1224 = f32();
									var v1225 = f32();
									var v1226 = f32();
									var v1227 = f32();
									var v1228 = f32();
									var v1229 = f32();
									var v1230 = f32();
									var v1231 = f32();
									var v1232 = u32();
									loop {
										let v1233 = v1203;
										let v1234 = v1204;
										let v1235 = v1205;
										let v1236 = v1206;
										let v1237 = v1207;
										let v1238 = v1208;
										let v1239 = v1209;
										let v1240 = v1210;
										let v1241 = v1211;
										let v1242 = v1212;
										let v1243 = v1213;
										let v1244 = v1214;
										let v1245 = v1215;
										let v1246 = v1216;
										let v1247 = v1217;
										let v1248 = v1218;
										let v1249 = v1219;
										let v1250 = v1220;
										let v1251 = (v1233 & 2097151u);
										let v1252 = (rotate_in(v1234, v1233, 11u) & 2097151u);
										let v1253 = (v1234 >> 10u);
										let v1254 = (v1235 & 2097151u);
										let v1255 = (rotate_in(v1236, v1235, 11u) & 2097151u);
										let v1256 = (v1236 >> 10u);
										var v1257 = v1251;
										var v1258 = v1252;
										var v1259 = v1253;
										var v1260 = v1254;
										var v1261 = v1255;
										var v1262 = v1256;
										if (v1239 != 0u) {
											v1257 = (((v1239 << 21u) & 31457280u) | v1251);
											v1258 = (((v1239 << 17u) & 31457280u) | v1252);
											v1259 = (((v1239 << 13u) & 31457280u) | v1253);
											v1260 = (((v1239 << 9u) & 31457280u) | v1254);
											v1261 = (((v1239 << 5u) & 31457280u) | v1255);
											v1262 = (((v1239 << 1u) & 31457280u) | v1256);
										}
										let v1263 = (v1237 + 6u);
										let v1264 = (v1263 < v1184);
										let v1265 = (!v1264);
										var v1266 = v1233;
										var v1267 = v1234;
										var v1268 = v1235;
										var v1269 = v1236;
										var v1270 = v1239;
										if v1264 {
											let v1271 = v79 + (v1238 * v84);
											let v1272 = neighbors_[v1271 * 4u];
											let v1273 = neighbors_[v1271 * 4u + 1u];
											let v1274 = neighbors_[v1271 * 4u + 2u];
											let v1275 = neighbors_[v1271 * 4u + 3u];
											var v1276 = 0u;
											if v85 {
												let v1277 = v1040 + ((v1238 + v1036) * v84);
												let v1278 = neighbors_[v1277];
												v1276 = v1278;
											}
											v1266 = v1272;
											v1267 = v1273;
											v1268 = v1274;
											v1269 = v1275;
											v1270 = v1276;
										}
										let v1279 = v42 + v1257;
										let v1280 = pressure_point_[v1279];
										let v1281 = bitcast<f32>(v1280.w);
										let v1282 = (bitcast<f32>(v1280.x) - v45);
										let v1283 = (bitcast<f32>(v1280.y) - v46);
										let v1284 = (bitcast<f32>(v1280.z) - v47);
										let v1285 = v1037 + v1257;
										let v1286 = nearest_walls_[v1285];
										let v1287 = bitcast<f32>(v1286.x);
										let v1288 = bitcast<f32>(v1286.y);
										let v1289 = bitcast<f32>(v1286.z);
										let v1290 = bitcast<f32>(v1286.w);
										let v1291 = (((v1160 * v1282) + (v1162 * v1283)) + (v1164 * v1284));
										let v1292 = select(0f, 1f, ((((v1160 * v1287) + (v1162 * v1288)) + (v1164 * v1289)) > v1182));
										let v1293 = max(v1292, select(0f, 1f, ((((v1287 * v1287) + (v1288 * v1288)) + (v1289 * v1289)) < 0.5f)));
										var v1294 = v1240;
										if (v1293 < 1f) {
											stack[v1240] = v1257;
											v1294 = (v1240 + 1u);
										}
										let v1295 = (v1290 - (v1166 + v1291));
										let v1296 = max(v1295, (v1295 * v1292));
										let v1297 = min(max((1f - (v1031 * sqrt(max(((v1064 + (((v1282 * (v1065 + v1282)) + (v1283 * (v1066 + v1283))) + (v1284 * (v1067 + v1284)))) + (v1069 * v1296)), 0f)))), 0f), 1f);
										let v1298 = (0.5f - v1297);
										let v1299 = ((v1298 * ((v1298 * ((v1298 * ((v1298 * ((v1298 * ((v1298 * 65.807106f) + (-134.96011f))) + (-14.062117f))) + 94.18031f)) + (-15.15048f))) + (-28.091658f))) + 10.7829685f);
										let v1300 = (v1293 * ((v1297 * v1297) * v1299));
										let v1301 = v50 + v1257;
										let v1302 = motion_[v1301];
										let v1303 = v56 + ((v1302.w >> 24u) & 15u) * 6u;
										let v1304 = (v1300 * bitcast<f32>(materials_[v1303].x));
										let v1305 = (v1248 + v1304);
										let v1306 = (v1249 + (v1282 * v1304));
										let v1307 = (v1250 + (v1283 * v1304));
										let v1308 = (v1242 + (v1284 * v1304));
										let v1309 = (v1241 + (v1296 * v1304));
										let v1310 = (((v1018 * (v1281 * min(max(((v1281 * 4f) + 3f), 0f), 1f))) * v1300) + (v49 * v1304));
										let v1311 = (v1247 + v1310);
										let v1312 = (v1246 + (v1282 * v1310));
										let v1313 = (v1245 + (v1283 * v1310));
										let v1314 = (v1244 + (v1284 * v1310));
										let v1315 = (v1243 + (v1296 * v1310));
										let v1316 = v42 + v1258;
										let v1317 = pressure_point_[v1316];
										let v1318 = bitcast<f32>(v1317.w);
										let v1319 = (bitcast<f32>(v1317.x) - v45);
										let v1320 = (bitcast<f32>(v1317.y) - v46);
										let v1321 = (bitcast<f32>(v1317.z) - v47);
										let v1322 = v1037 + v1258;
										let v1323 = nearest_walls_[v1322];
										let v1324 = bitcast<f32>(v1323.x);
										let v1325 = bitcast<f32>(v1323.y);
										let v1326 = bitcast<f32>(v1323.z);
										let v1327 = bitcast<f32>(v1323.w);
										let v1328 = (((v1160 * v1319) + (v1162 * v1320)) + (v1164 * v1321));
										let v1329 = select(0f, 1f, ((((v1160 * v1324) + (v1162 * v1325)) + (v1164 * v1326)) > v1182));
										let v1330 = max(v1329, select(0f, 1f, ((((v1324 * v1324) + (v1325 * v1325)) + (v1326 * v1326)) < 0.5f)));
										var v1331 = v1294;
										if (v1330 < 1f) {
											stack[v1294] = v1258;
											v1331 = (v1294 + 1u);
										}
										let v1332 = (v1327 - (v1166 + v1328));
										let v1333 = max(v1332, (v1332 * v1329));
										let v1334 = min(max((1f - (v1031 * sqrt(max(((v1064 + (((v1319 * (v1065 + v1319)) + (v1320 * (v1066 + v1320))) + (v1321 * (v1067 + v1321)))) + (v1069 * v1333)), 0f)))), 0f), 1f);
										let v1335 = (0.5f - v1334);
										let v1336 = ((v1335 * ((v1335 * ((v1335 * ((v1335 * ((v1335 * ((v1335 * 65.807106f) + (-134.96011f))) + (-14.062117f))) + 94.18031f)) + (-15.15048f))) + (-28.091658f))) + 10.7829685f);
										let v1337 = (v1330 * ((v1334 * v1334) * v1336));
										let v1338 = v50 + v1258;
										let v1339 = motion_[v1338];
										let v1340 = v56 + ((v1339.w >> 24u) & 15u) * 6u;
										let v1341 = (v1337 * bitcast<f32>(materials_[v1340].x));
										let v1342 = (v1305 + v1341);
										let v1343 = (v1306 + (v1319 * v1341));
										let v1344 = (v1307 + (v1320 * v1341));
										let v1345 = (v1308 + (v1321 * v1341));
										let v1346 = (v1309 + (v1333 * v1341));
										let v1347 = (((v1018 * (v1318 * min(max(((v1318 * 4f) + 3f), 0f), 1f))) * v1337) + (v49 * v1341));
										let v1348 = (v1311 + v1347);
										let v1349 = (v1312 + (v1319 * v1347));
										let v1350 = (v1313 + (v1320 * v1347));
										let v1351 = (v1314 + (v1321 * v1347));
										let v1352 = (v1315 + (v1333 * v1347));
										let v1353 = v42 + v1259;
										let v1354 = pressure_point_[v1353];
										let v1355 = bitcast<f32>(v1354.w);
										let v1356 = (bitcast<f32>(v1354.x) - v45);
										let v1357 = (bitcast<f32>(v1354.y) - v46);
										let v1358 = (bitcast<f32>(v1354.z) - v47);
										let v1359 = v1037 + v1259;
										let v1360 = nearest_walls_[v1359];
										let v1361 = bitcast<f32>(v1360.x);
										let v1362 = bitcast<f32>(v1360.y);
										let v1363 = bitcast<f32>(v1360.z);
										let v1364 = bitcast<f32>(v1360.w);
										let v1365 = (((v1160 * v1356) + (v1162 * v1357)) + (v1164 * v1358));
										let v1366 = select(0f, 1f, ((((v1160 * v1361) + (v1162 * v1362)) + (v1164 * v1363)) > v1182));
										let v1367 = max(v1366, select(0f, 1f, ((((v1361 * v1361) + (v1362 * v1362)) + (v1363 * v1363)) < 0.5f)));
										var v1368 = v1331;
										if (v1367 < 1f) {
											stack[v1331] = v1259;
											v1368 = (v1331 + 1u);
										}
										let v1369 = (v1364 - (v1166 + v1365));
										let v1370 = max(v1369, (v1369 * v1366));
										let v1371 = min(max((1f - (v1031 * sqrt(max(((v1064 + (((v1356 * (v1065 + v1356)) + (v1357 * (v1066 + v1357))) + (v1358 * (v1067 + v1358)))) + (v1069 * v1370)), 0f)))), 0f), 1f);
										let v1372 = (0.5f - v1371);
										let v1373 = ((v1372 * ((v1372 * ((v1372 * ((v1372 * ((v1372 * ((v1372 * 65.807106f) + (-134.96011f))) + (-14.062117f))) + 94.18031f)) + (-15.15048f))) + (-28.091658f))) + 10.7829685f);
										let v1374 = (v1367 * ((v1371 * v1371) * v1373));
										let v1375 = v50 + v1259;
										let v1376 = motion_[v1375];
										let v1377 = v56 + ((v1376.w >> 24u) & 15u) * 6u;
										let v1378 = (v1374 * bitcast<f32>(materials_[v1377].x));
										let v1379 = (v1342 + v1378);
										let v1380 = (v1343 + (v1356 * v1378));
										let v1381 = (v1344 + (v1357 * v1378));
										let v1382 = (v1345 + (v1358 * v1378));
										let v1383 = (v1346 + (v1370 * v1378));
										let v1384 = (((v1018 * (v1355 * min(max(((v1355 * 4f) + 3f), 0f), 1f))) * v1374) + (v49 * v1378));
										let v1385 = (v1348 + v1384);
										let v1386 = (v1349 + (v1356 * v1384));
										let v1387 = (v1350 + (v1357 * v1384));
										let v1388 = (v1351 + (v1358 * v1384));
										let v1389 = (v1352 + (v1370 * v1384));
										let v1390 = v42 + v1260;
										let v1391 = pressure_point_[v1390];
										let v1392 = bitcast<f32>(v1391.w);
										let v1393 = (bitcast<f32>(v1391.x) - v45);
										let v1394 = (bitcast<f32>(v1391.y) - v46);
										let v1395 = (bitcast<f32>(v1391.z) - v47);
										let v1396 = v1037 + v1260;
										let v1397 = nearest_walls_[v1396];
										let v1398 = bitcast<f32>(v1397.x);
										let v1399 = bitcast<f32>(v1397.y);
										let v1400 = bitcast<f32>(v1397.z);
										let v1401 = bitcast<f32>(v1397.w);
										let v1402 = (((v1160 * v1393) + (v1162 * v1394)) + (v1164 * v1395));
										let v1403 = select(0f, 1f, ((((v1160 * v1398) + (v1162 * v1399)) + (v1164 * v1400)) > v1182));
										let v1404 = max(v1403, select(0f, 1f, ((((v1398 * v1398) + (v1399 * v1399)) + (v1400 * v1400)) < 0.5f)));
										var v1405 = v1368;
										if (v1404 < 1f) {
											stack[v1368] = v1260;
											v1405 = (v1368 + 1u);
										}
										let v1406 = (v1401 - (v1166 + v1402));
										let v1407 = max(v1406, (v1406 * v1403));
										let v1408 = min(max((1f - (v1031 * sqrt(max(((v1064 + (((v1393 * (v1065 + v1393)) + (v1394 * (v1066 + v1394))) + (v1395 * (v1067 + v1395)))) + (v1069 * v1407)), 0f)))), 0f), 1f);
										let v1409 = (0.5f - v1408);
										let v1410 = ((v1409 * ((v1409 * ((v1409 * ((v1409 * ((v1409 * ((v1409 * 65.807106f) + (-134.96011f))) + (-14.062117f))) + 94.18031f)) + (-15.15048f))) + (-28.091658f))) + 10.7829685f);
										let v1411 = (v1404 * ((v1408 * v1408) * v1410));
										let v1412 = v50 + v1260;
										let v1413 = motion_[v1412];
										let v1414 = v56 + ((v1413.w >> 24u) & 15u) * 6u;
										let v1415 = (v1411 * bitcast<f32>(materials_[v1414].x));
										let v1416 = (v1379 + v1415);
										let v1417 = (v1380 + (v1393 * v1415));
										let v1418 = (v1381 + (v1394 * v1415));
										let v1419 = (v1382 + (v1395 * v1415));
										let v1420 = (v1383 + (v1407 * v1415));
										let v1421 = (((v1018 * (v1392 * min(max(((v1392 * 4f) + 3f), 0f), 1f))) * v1411) + (v49 * v1415));
										let v1422 = (v1385 + v1421);
										let v1423 = (v1386 + (v1393 * v1421));
										let v1424 = (v1387 + (v1394 * v1421));
										let v1425 = (v1388 + (v1395 * v1421));
										let v1426 = (v1389 + (v1407 * v1421));
										let v1427 = v42 + v1261;
										let v1428 = pressure_point_[v1427];
										let v1429 = bitcast<f32>(v1428.w);
										let v1430 = (bitcast<f32>(v1428.x) - v45);
										let v1431 = (bitcast<f32>(v1428.y) - v46);
										let v1432 = (bitcast<f32>(v1428.z) - v47);
										let v1433 = v1037 + v1261;
										let v1434 = nearest_walls_[v1433];
										let v1435 = bitcast<f32>(v1434.x);
										let v1436 = bitcast<f32>(v1434.y);
										let v1437 = bitcast<f32>(v1434.z);
										let v1438 = bitcast<f32>(v1434.w);
										let v1439 = (((v1160 * v1430) + (v1162 * v1431)) + (v1164 * v1432));
										let v1440 = select(0f, 1f, ((((v1160 * v1435) + (v1162 * v1436)) + (v1164 * v1437)) > v1182));
										let v1441 = max(v1440, select(0f, 1f, ((((v1435 * v1435) + (v1436 * v1436)) + (v1437 * v1437)) < 0.5f)));
										var v1442 = v1405;
										if (v1441 < 1f) {
											stack[v1405] = v1261;
											v1442 = (v1405 + 1u);
										}
										let v1443 = (v1438 - (v1166 + v1439));
										let v1444 = max(v1443, (v1443 * v1440));
										let v1445 = min(max((1f - (v1031 * sqrt(max(((v1064 + (((v1430 * (v1065 + v1430)) + (v1431 * (v1066 + v1431))) + (v1432 * (v1067 + v1432)))) + (v1069 * v1444)), 0f)))), 0f), 1f);
										let v1446 = (0.5f - v1445);
										let v1447 = ((v1446 * ((v1446 * ((v1446 * ((v1446 * ((v1446 * ((v1446 * 65.807106f) + (-134.96011f))) + (-14.062117f))) + 94.18031f)) + (-15.15048f))) + (-28.091658f))) + 10.7829685f);
										let v1448 = (v1441 * ((v1445 * v1445) * v1447));
										let v1449 = v50 + v1261;
										let v1450 = motion_[v1449];
										let v1451 = v56 + ((v1450.w >> 24u) & 15u) * 6u;
										let v1452 = (v1448 * bitcast<f32>(materials_[v1451].x));
										let v1453 = (v1416 + v1452);
										let v1454 = (v1417 + (v1430 * v1452));
										let v1455 = (v1418 + (v1431 * v1452));
										let v1456 = (v1419 + (v1432 * v1452));
										let v1457 = (v1420 + (v1444 * v1452));
										let v1458 = (((v1018 * (v1429 * min(max(((v1429 * 4f) + 3f), 0f), 1f))) * v1448) + (v49 * v1452));
										let v1459 = (v1422 + v1458);
										let v1460 = (v1423 + (v1430 * v1458));
										let v1461 = (v1424 + (v1431 * v1458));
										let v1462 = (v1425 + (v1432 * v1458));
										let v1463 = (v1426 + (v1444 * v1458));
										let v1464 = v42 + v1262;
										let v1465 = pressure_point_[v1464];
										let v1466 = bitcast<f32>(v1465.w);
										let v1467 = (bitcast<f32>(v1465.x) - v45);
										let v1468 = (bitcast<f32>(v1465.y) - v46);
										let v1469 = (bitcast<f32>(v1465.z) - v47);
										let v1470 = v1037 + v1262;
										let v1471 = nearest_walls_[v1470];
										let v1472 = bitcast<f32>(v1471.x);
										let v1473 = bitcast<f32>(v1471.y);
										let v1474 = bitcast<f32>(v1471.z);
										let v1475 = bitcast<f32>(v1471.w);
										let v1476 = (((v1160 * v1467) + (v1162 * v1468)) + (v1164 * v1469));
										let v1477 = select(0f, 1f, ((((v1160 * v1472) + (v1162 * v1473)) + (v1164 * v1474)) > v1182));
										let v1478 = max(v1477, select(0f, 1f, ((((v1472 * v1472) + (v1473 * v1473)) + (v1474 * v1474)) < 0.5f)));
										var v1479 = v1442;
										if (v1478 < 1f) {
											stack[v1442] = v1262;
											v1479 = (v1442 + 1u);
										}
										let v1480 = (v1475 - (v1166 + v1476));
										let v1481 = max(v1480, (v1480 * v1477));
										let v1482 = min(max((1f - (v1031 * sqrt(max(((v1064 + (((v1467 * (v1065 + v1467)) + (v1468 * (v1066 + v1468))) + (v1469 * (v1067 + v1469)))) + (v1069 * v1481)), 0f)))), 0f), 1f);
										let v1483 = (0.5f - v1482);
										let v1484 = ((v1483 * ((v1483 * ((v1483 * ((v1483 * ((v1483 * ((v1483 * 65.807106f) + (-134.96011f))) + (-14.062117f))) + 94.18031f)) + (-15.15048f))) + (-28.091658f))) + 10.7829685f);
										let v1485 = (v1478 * ((v1482 * v1482) * v1484));
										let v1486 = v50 + v1262;
										let v1487 = motion_[v1486];
										let v1488 = v56 + ((v1487.w >> 24u) & 15u) * 6u;
										let v1489 = (v1485 * bitcast<f32>(materials_[v1488].x));
										let v1490 = (v1453 + v1489);
										let v1491 = (v1454 + (v1467 * v1489));
										let v1492 = (v1455 + (v1468 * v1489));
										let v1493 = (v1456 + (v1469 * v1489));
										let v1494 = (v1457 + (v1481 * v1489));
										let v1495 = (((v1018 * (v1466 * min(max(((v1466 * 4f) + 3f), 0f), 1f))) * v1485) + (v49 * v1489));
										let v1496 = (v1459 + v1495);
										let v1497 = (v1460 + (v1467 * v1495));
										let v1498 = (v1461 + (v1468 * v1495));
										let v1499 = (v1462 + (v1469 * v1495));
										let v1500 = (v1463 + (v1481 * v1495));
										if v1265 {
											v1221 = v1479;
											v1222 = v1490;
											v1223 = v1491;
											v1224 = v1492;
											v1225 = v1493;
											v1226 = v1494;
											v1227 = v1496;
											v1228 = v1497;
											v1229 = v1498;
											v1230 = v1499;
											v1231 = v1500;
											v1232 = v1263;
											break;
										}
										else {
											v1203 = v1266;
											v1204 = v1267;
											v1205 = v1268;
											v1206 = v1269;
											v1207 = v1263;
											v1208 = (v1238 + 1u);
											v1209 = v1270;
											v1210 = v1479;
											v1211 = v1494;
											v1212 = v1493;
											v1213 = v1500;
											v1214 = v1499;
											v1215 = v1498;
											v1216 = v1497;
											v1217 = v1496;
											v1218 = v1490;
											v1219 = v1491;
											v1220 = v1492;
											continue;
										}
									}
									v1191 = v1224;
									v1192 = v1223;
									v1193 = v1222;
									v1194 = v1227;
									v1195 = v1228;
									v1196 = v1229;
									v1197 = v1230;
									v1198 = v1231;
									v1199 = v1225;
									v1200 = v1226;
									v1201 = v1221;
									v1202 = v1232;
								}
								let v1501 = (v1202 - v1184);
								var v1502 = v1200;
								var v1503 = v1199;
								var v1504 = v1198;
								var v1505 = v1197;
								var v1506 = v1196;
								var v1507 = v1195;
								var v1508 = v1194;
								var v1509 = v1193;
								var v1510 = v1192;
								var v1511 = v1191;
								if (v1201 != 0u) {
									let v1512 = (v1058 == 1u);
									var v1513 = 0u;
									var v1514 = v1200;
									var v1515 = v1199;
									var v1516 = v1198;
									var v1517 = v1197;
									var v1518 = v1196;
									var v1519 = v1195;
									var v1520 = v1194;
									var v1521 = v1193;
									var v1522 = v1192;
									var v1523 = v1191;
									var v1524 = f32();
									var v1525 = f32();
									var v1526 = f32();
									var v1527 = f32();
									var v1528 = f32();
									var v1529 = f32();
									var v1530 = f32();
									var v1531 = f32();
									var v1532 = f32();
									var v1533 = f32();
									loop {
										let v1534 = v1513;
										let v1535 = v1514;
										let v1536 = v1515;
										let v1537 = v1516;
										let v1538 = v1517;
										let v1539 = v1518;
										let v1540 = v1519;
										let v1541 = v1520;
										let v1542 = v1521;
										let v1543 = v1522;
										let v1544 = v1523;
										let v1545 = stack[v1534];
										let v1546 = v42 + v1545;
										let v1547 = pressure_point_[v1546];
										let v1548 = bitcast<f32>(v1547.w);
										let v1549 = (bitcast<f32>(v1547.x) - v45);
										let v1550 = (bitcast<f32>(v1547.y) - v46);
										let v1551 = (bitcast<f32>(v1547.z) - v47);
										let v1552 = v1037 + v1545;
										let v1553 = nearest_walls_[v1552];
										let v1554 = bitcast<f32>(v1553.x);
										let v1555 = bitcast<f32>(v1553.y);
										let v1556 = bitcast<f32>(v1553.z);
										let v1557 = bitcast<f32>(v1553.w);
										let v1558 = v1038 + v1545;
										let v1559 = nearest_walls_[v1558];
										let v1560 = bitcast<f32>(v1559.x);
										let v1561 = bitcast<f32>(v1559.y);
										let v1562 = bitcast<f32>(v1559.z);
										let v1563 = bitcast<f32>(v1559.w);
										let v1564 = (((v1160 * v1554) + (v1162 * v1555)) + (v1164 * v1556));
										var v1565 = v1564;
										if v1181 {
											v1565 = max(v1564, select((-1f), 1f, (((((v1554 * v1554) + (v1555 * v1555)) + (v1556 * v1556)) + (-1.01f)) > 0f)));
										}
										let v1566 = (v1557 - (v1166 + (((v1160 * v1549) + (v1162 * v1550)) + (v1164 * v1551))));
										let v1567 = (((v1160 * v1560) + (v1162 * v1561)) + (v1164 * v1562));
										var v1568 = v1567;
										if v1181 {
											v1568 = max(v1567, select((-1f), 1f, (((((v1560 * v1560) + (v1561 * v1561)) + (v1562 * v1562)) + (-1.01f)) > 0f)));
										}
										let v1569 = max(v1565, v1568);
										let v1570 = select(0f, 1f, ((v1569 + (-0.48f)) > 0f));
										let v1571 = (v1566 + (((v1563 - v1557) * select(0f, 1f, (v1569 > v1565))) * v1570));
										let v1572 = max(v1571, (v1570 * v1571));
										var v1573 = v1544;
										var v1574 = v1543;
										var v1575 = v1542;
										var v1576 = v1541;
										var v1577 = v1540;
										var v1578 = v1539;
										var v1579 = v1538;
										var v1580 = v1537;
										var v1581 = v1536;
										var v1582 = v1535;
										var v1583 = 0f;
										if v1512 {
											let v1584 = (min(max(((v1565 + (-0.42f)) * 16.666666f), 0f), 1f) * select(0f, 1f, (v1572 > v1566)));
											var v1585 = v1535;
											var v1586 = v1536;
											var v1587 = v1537;
											var v1588 = v1538;
											var v1589 = v1539;
											var v1590 = v1540;
											var v1591 = v1541;
											var v1592 = v1542;
											var v1593 = v1543;
											var v1594 = v1544;
											if (v1584 > 0f) {
												let v1595 = min(max((1f - (v1031 * sqrt(max(((v1064 + (((v1549 * (v1065 + v1549)) + (v1550 * (v1066 + v1550))) + (v1551 * (v1067 + v1551)))) + (v1069 * v1566)), 0f)))), 0f), 1f);
												let v1596 = (0.5f - v1595);
												let v1597 = ((v1596 * ((v1596 * ((v1596 * ((v1596 * ((v1596 * ((v1596 * 65.807106f) + (-134.96011f))) + (-14.062117f))) + 94.18031f)) + (-15.15048f))) + (-28.091658f))) + 10.7829685f);
												let v1598 = (((v1595 * v1595) * v1597) * v1584);
												let v1599 = v50 + v1545;
												let v1600 = motion_[v1599];
												let v1601 = v56 + ((v1600.w >> 24u) & 15u) * 6u;
												let v1602 = (v1598 * bitcast<f32>(materials_[v1601].x));
												let v1603 = (((v1018 * (v1548 * min(max(((v1548 * 4f) + 3f), 0f), 1f))) * v1598) + (v49 * v1602));
												v1585 = (v1535 + (v1566 * v1602));
												v1586 = (v1536 + (v1551 * v1602));
												v1587 = (v1537 + (v1566 * v1603));
												v1588 = (v1538 + (v1551 * v1603));
												v1589 = (v1539 + (v1550 * v1603));
												v1590 = (v1540 + (v1549 * v1603));
												v1591 = (v1541 + v1603);
												v1592 = (v1542 + v1602);
												v1593 = (v1543 + (v1549 * v1602));
												v1594 = (v1544 + (v1550 * v1602));
											}
											v1573 = v1594;
											v1574 = v1593;
											v1575 = v1592;
											v1576 = v1591;
											v1577 = v1590;
											v1578 = v1589;
											v1579 = v1588;
											v1580 = v1587;
											v1581 = v1586;
											v1582 = v1585;
											v1583 = v1584;
										}
										let v1604 = min(max((1f - (v1031 * sqrt(max(((v1064 + (((v1549 * (v1065 + v1549)) + (v1550 * (v1066 + v1550))) + (v1551 * (v1067 + v1551)))) + (v1069 * v1572)), 0f)))), 0f), 1f);
										let v1605 = (0.5f - v1604);
										let v1606 = ((v1605 * ((v1605 * ((v1605 * ((v1605 * ((v1605 * ((v1605 * 65.807106f) + (-134.96011f))) + (-14.062117f))) + 94.18031f)) + (-15.15048f))) + (-28.091658f))) + 10.7829685f);
										let v1607 = (((v1604 * v1604) * v1606) * (1f - v1583));
										let v1608 = v50 + v1545;
										let v1609 = motion_[v1608];
										let v1610 = v56 + ((v1609.w >> 24u) & 15u) * 6u;
										let v1611 = (v1607 * bitcast<f32>(materials_[v1610].x));
										let v1612 = (v1575 + v1611);
										let v1613 = (v1574 + (v1549 * v1611));
										let v1614 = (v1573 + (v1550 * v1611));
										let v1615 = (v1581 + (v1551 * v1611));
										let v1616 = (v1582 + (v1572 * v1611));
										let v1617 = (((v1018 * (v1548 * min(max(((v1548 * 4f) + 3f), 0f), 1f))) * v1607) + (v49 * v1611));
										let v1618 = (v1576 + v1617);
										let v1619 = (v1577 + (v1549 * v1617));
										let v1620 = (v1578 + (v1550 * v1617));
										let v1621 = (v1579 + (v1551 * v1617));
										let v1622 = (v1580 + (v1572 * v1617));
										let v1623 = (v1534 + 1u);
										if (v1623 == v1201) {
											v1524 = v1612;
											v1525 = v1613;
											v1526 = v1614;
											v1527 = v1615;
											v1528 = v1616;
											v1529 = v1618;
											v1530 = v1619;
											v1531 = v1620;
											v1532 = v1621;
											v1533 = v1622;
											break;
										}
										else {
											v1513 = v1623;
											v1514 = v1616;
											v1515 = v1615;
											v1516 = v1622;
											v1517 = v1621;
											v1518 = v1620;
											v1519 = v1619;
											v1520 = v1618;
											v1521 = v1612;
											v1522 = v1613;
											v1523 = v1614;
											continue;
										}
									}
									v1502 = v1528;
									v1503 = v1527;
									v1504 = v1533;
									v1505 = v1532;
									v1506 = v1531;
									v1507 = v1530;
									v1508 = v1529;
									v1509 = v1524;
									v1510 = v1525;
									v1511 = v1526;
								}
								v1167 = v1501;
								v1168 = v1502;
								v1169 = v1503;
								v1170 = v1504;
								v1171 = v1505;
								v1172 = v1506;
								v1173 = v1507;
								v1174 = v1508;
								v1175 = v1509;
								v1176 = v1510;
								v1177 = v1511;
								v1178 = false;
							}
							var v1624 = v1167;
							var v1625 = v1168;
							var v1626 = v1169;
							var v1627 = v1170;
							var v1628 = v1171;
							var v1629 = v1172;
							var v1630 = v1173;
							var v1631 = v1174;
							var v1632 = v1175;
							var v1633 = v1176;
							var v1634 = v1177;
							if v1178 {
								let v1635 = neighbor_count_[v75];
								let v1636 = select(v1635, 0u, (v1635 == 4294967295u));
								let v1637 = neighbors_[v79 * 4u];
								let v1638 = neighbors_[v79 * 4u + 1u];
								let v1639 = neighbors_[v79 * 4u + 2u];
								let v1640 = neighbors_[v79 * 4u + 3u];
								var v1641 = 0u;
								if v85 {
									let v1642 = neighbors_[v1035];
									v1641 = v1642;
								}
								var v1643 = 0f;
								var v1644 = 0f;
								var v1645 = 0f;
								var v1646 = 0f;
								var v1647 = 0f;
								var v1648 = 0f;
								var v1649 = 0f;
								var v1650 = 0f;
								var v1651 = 0f;
								var v1652 = 0f;
								var v1653 = 0u;
								if (v1636 != 0u) {
									var v1654 = v1637;
									var v1655 = v1638;
									var v1656 = v1639;
									var v1657 = v1640;
									var v1658 = 0u;
									var v1659 = 1u;
									var v1660 = v1641;
									var v1661 = 0f;
									var v1662 = 0f;
									var v1663 = 0f;
									var v1664 = 0f;
									var v1665 = 0f;
									var v1666 = 0f;
									var v1667 = 0f;
									var v1668 = 0f;
									var v1669 = 0f;
									var v1670 = 0f;
									var v1671 = f32();
									var v1672 = f32();
									var v1673 = f32();
									var v1674 = f32();
									var v1675 = f32();
									var v1676 = f32();
									var v1677 = f32();
									var v1678 = f32();
									var v1679 = f32();
									var v1680 = f32();
									var v1681 = u32();
									loop {
										let v1682 = v1654;
										let v1683 = v1655;
										let v1684 = v1656;
										let v1685 = v1657;
										let v1686 = v1658;
										let v1687 = v1659;
										let v1688 = v1660;
										let v1689 = v1661;
										let v1690 = v1662;
										let v1691 = v1663;
										let v1692 = v1664;
										let v1693 = v1665;
										let v1694 = v1666;
										let v1695 = v1667;
										let v1696 = v1668;
										let v1697 = v1669;
										let v1698 = v1670;
										let v1699 = (v1682 & 2097151u);
										let v1700 = (rotate_in(v1683, v1682, 11u) & 2097151u);
										let v1701 = (v1683 >> 10u);
										let v1702 = (v1684 & 2097151u);
										let v1703 = (rotate_in(v1685, v1684, 11u) & 2097151u);
										let v1704 = (v1685 >> 10u);
										var v1705 = v1699;
										var v1706 = v1700;
										var v1707 = v1701;
										var v1708 = v1702;
										var v1709 = v1703;
										var v1710 = v1704;
										if (v1688 != 0u) {
											v1705 = (((v1688 << 21u) & 31457280u) | v1699);
											v1706 = (((v1688 << 17u) & 31457280u) | v1700);
											v1707 = (((v1688 << 13u) & 31457280u) | v1701);
											v1708 = (((v1688 << 9u) & 31457280u) | v1702);
											v1709 = (((v1688 << 5u) & 31457280u) | v1703);
											v1710 = (((v1688 << 1u) & 31457280u) | v1704);
										}
										let v1711 = (v1686 + 6u);
										let v1712 = (v1711 < v1636);
										let v1713 = (!v1712);
										var v1714 = v1682;
										var v1715 = v1683;
										var v1716 = v1684;
										var v1717 = v1685;
										var v1718 = v1688;
										if v1712 {
											let v1719 = v79 + (v1687 * v84);
											let v1720 = neighbors_[v1719 * 4u];
											let v1721 = neighbors_[v1719 * 4u + 1u];
											let v1722 = neighbors_[v1719 * 4u + 2u];
											let v1723 = neighbors_[v1719 * 4u + 3u];
											var v1724 = 0u;
											if v85 {
												let v1725 = v1040 + ((v1687 + v1036) * v84);
												let v1726 = neighbors_[v1725];
												v1724 = v1726;
											}
											v1714 = v1720;
											v1715 = v1721;
											v1716 = v1722;
											v1717 = v1723;
											v1718 = v1724;
										}
										let v1727 = v42 + v1705;
										let v1728 = pressure_point_[v1727];
										let v1729 = bitcast<f32>(v1728.w);
										let v1730 = (bitcast<f32>(v1728.x) - v45);
										let v1731 = (bitcast<f32>(v1728.y) - v46);
										let v1732 = (bitcast<f32>(v1728.z) - v47);
										let v1733 = min(max((1f - (v1031 * sqrt(max((v1064 + (((v1730 * (v1065 + v1730)) + (v1731 * (v1066 + v1731))) + (v1732 * (v1067 + v1732)))), 0f)))), 0f), 1f);
										let v1734 = (0.5f - v1733);
										let v1735 = ((v1734 * ((v1734 * ((v1734 * ((v1734 * ((v1734 * ((v1734 * 65.807106f) + (-134.96011f))) + (-14.062117f))) + 94.18031f)) + (-15.15048f))) + (-28.091658f))) + 10.7829685f);
										let v1736 = ((v1733 * v1733) * v1735);
										let v1737 = v50 + v1705;
										let v1738 = motion_[v1737];
										let v1739 = v56 + ((v1738.w >> 24u) & 15u) * 6u;
										let v1740 = (bitcast<f32>(materials_[v1739].x) * v1736);
										let v1741 = (((v1018 * (v1729 * min(max(((v1729 * 4f) + 3f), 0f), 1f))) * v1736) + (v49 * v1740));
										let v1742 = v42 + v1706;
										let v1743 = pressure_point_[v1742];
										let v1744 = bitcast<f32>(v1743.w);
										let v1745 = (bitcast<f32>(v1743.x) - v45);
										let v1746 = (bitcast<f32>(v1743.y) - v46);
										let v1747 = (bitcast<f32>(v1743.z) - v47);
										let v1748 = min(max((1f - (v1031 * sqrt(max((v1064 + (((v1745 * (v1065 + v1745)) + (v1746 * (v1066 + v1746))) + (v1747 * (v1067 + v1747)))), 0f)))), 0f), 1f);
										let v1749 = (0.5f - v1748);
										let v1750 = ((v1749 * ((v1749 * ((v1749 * ((v1749 * ((v1749 * ((v1749 * 65.807106f) + (-134.96011f))) + (-14.062117f))) + 94.18031f)) + (-15.15048f))) + (-28.091658f))) + 10.7829685f);
										let v1751 = ((v1748 * v1748) * v1750);
										let v1752 = v50 + v1706;
										let v1753 = motion_[v1752];
										let v1754 = v56 + ((v1753.w >> 24u) & 15u) * 6u;
										let v1755 = (bitcast<f32>(materials_[v1754].x) * v1751);
										let v1756 = (((v1018 * (v1744 * min(max(((v1744 * 4f) + 3f), 0f), 1f))) * v1751) + (v49 * v1755));
										let v1757 = v42 + v1707;
										let v1758 = pressure_point_[v1757];
										let v1759 = bitcast<f32>(v1758.w);
										let v1760 = (bitcast<f32>(v1758.x) - v45);
										let v1761 = (bitcast<f32>(v1758.y) - v46);
										let v1762 = (bitcast<f32>(v1758.z) - v47);
										let v1763 = min(max((1f - (v1031 * sqrt(max((v1064 + (((v1760 * (v1065 + v1760)) + (v1761 * (v1066 + v1761))) + (v1762 * (v1067 + v1762)))), 0f)))), 0f), 1f);
										let v1764 = (0.5f - v1763);
										let v1765 = ((v1764 * ((v1764 * ((v1764 * ((v1764 * ((v1764 * ((v1764 * 65.807106f) + (-134.96011f))) + (-14.062117f))) + 94.18031f)) + (-15.15048f))) + (-28.091658f))) + 10.7829685f);
										let v1766 = ((v1763 * v1763) * v1765);
										let v1767 = v50 + v1707;
										let v1768 = motion_[v1767];
										let v1769 = v56 + ((v1768.w >> 24u) & 15u) * 6u;
										let v1770 = (bitcast<f32>(materials_[v1769].x) * v1766);
										let v1771 = (((v1018 * (v1759 * min(max(((v1759 * 4f) + 3f), 0f), 1f))) * v1766) + (v49 * v1770));
										let v1772 = v42 + v1708;
										let v1773 = pressure_point_[v1772];
										let v1774 = bitcast<f32>(v1773.w);
										let v1775 = (bitcast<f32>(v1773.x) - v45);
										let v1776 = (bitcast<f32>(v1773.y) - v46);
										let v1777 = (bitcast<f32>(v1773.z) - v47);
										let v1778 = min(max((1f - (v1031 * sqrt(max((v1064 + (((v1775 * (v1065 + v1775)) + (v1776 * (v1066 + v1776))) + (v1777 * (v1067 + v1777)))), 0f)))), 0f), 1f);
										let v1779 = (0.5f - v1778);
										let v1780 = ((v1779 * ((v1779 * ((v1779 * ((v1779 * ((v1779 * ((v1779 * 65.807106f) + (-134.96011f))) + (-14.062117f))) + 94.18031f)) + (-15.15048f))) + (-28.091658f))) + 10.7829685f);
										let v1781 = ((v1778 * v1778) * v1780);
										let v1782 = v50 + v1708;
										let v1783 = motion_[v1782];
										let v1784 = v56 + ((v1783.w >> 24u) & 15u) * 6u;
										let v1785 = (bitcast<f32>(materials_[v1784].x) * v1781);
										let v1786 = (((v1018 * (v1774 * min(max(((v1774 * 4f) + 3f), 0f), 1f))) * v1781) + (v49 * v1785));
										let v1787 = v42 + v1709;
										let v1788 = pressure_point_[v1787];
										let v1789 = bitcast<f32>(v1788.w);
										let v1790 = (bitcast<f32>(v1788.x) - v45);
										let v1791 = (bitcast<f32>(v1788.y) - v46);
										let v1792 = (bitcast<f32>(v1788.z) - v47);
										let v1793 = min(max((1f - (v1031 * sqrt(max((v1064 + (((v1790 * (v1065 + v1790)) + (v1791 * (v1066 + v1791))) + (v1792 * (v1067 + v1792)))), 0f)))), 0f), 1f);
										let v1794 = (0.5f - v1793);
										let v1795 = ((v1794 * ((v1794 * ((v1794 * ((v1794 * ((v1794 * ((v1794 * 65.807106f) + (-134.96011f))) + (-14.062117f))) + 94.18031f)) + (-15.15048f))) + (-28.091658f))) + 10.7829685f);
										let v1796 = ((v1793 * v1793) * v1795);
										let v1797 = v50 + v1709;
										let v1798 = motion_[v1797];
										let v1799 = v56 + ((v1798.w >> 24u) & 15u) * 6u;
										let v1800 = (bitcast<f32>(materials_[v1799].x) * v1796);
										let v1801 = (((v1018 * (v1789 * min(max(((v1789 * 4f) + 3f), 0f), 1f))) * v1796) + (v49 * v1800));
										let v1802 = v42 + v1710;
										let v1803 = pressure_point_[v1802];
										let v1804 = bitcast<f32>(v1803.w);
										let v1805 = (bitcast<f32>(v1803.x) - v45);
										let v1806 = (bitcast<f32>(v1803.y) - v46);
										let v1807 = (bitcast<f32>(v1803.z) - v47);
										let v1808 = min(max((1f - (v1031 * sqrt(max((v1064 + (((v1805 * (v1065 + v1805)) + (v1806 * (v1066 + v1806))) + (v1807 * (v1067 + v1807)))), 0f)))), 0f), 1f);
										let v1809 = (0.5f - v1808);
										let v1810 = ((v1809 * ((v1809 * ((v1809 * ((v1809 * ((v1809 * ((v1809 * 65.807106f) + (-134.96011f))) + (-14.062117f))) + 94.18031f)) + (-15.15048f))) + (-28.091658f))) + 10.7829685f);
										let v1811 = ((v1808 * v1808) * v1810);
										let v1812 = v50 + v1710;
										let v1813 = motion_[v1812];
										let v1814 = v56 + ((v1813.w >> 24u) & 15u) * 6u;
										let v1815 = (bitcast<f32>(materials_[v1814].x) * v1811);
										let v1816 = ((((((v1696 + v1740) + v1755) + v1770) + v1785) + v1800) + v1815);
										let v1817 = ((((((v1697 + (v1730 * v1740)) + (v1745 * v1755)) + (v1760 * v1770)) + (v1775 * v1785)) + (v1790 * v1800)) + (v1805 * v1815));
										let v1818 = ((((((v1698 + (v1731 * v1740)) + (v1746 * v1755)) + (v1761 * v1770)) + (v1776 * v1785)) + (v1791 * v1800)) + (v1806 * v1815));
										let v1819 = ((((((v1690 + (v1732 * v1740)) + (v1747 * v1755)) + (v1762 * v1770)) + (v1777 * v1785)) + (v1792 * v1800)) + (v1807 * v1815));
										let v1820 = ((((((v1689 + (v1740 * 0f)) + (v1755 * 0f)) + (v1770 * 0f)) + (v1785 * 0f)) + (v1800 * 0f)) + (v1815 * 0f));
										let v1821 = (((v1018 * (v1804 * min(max(((v1804 * 4f) + 3f), 0f), 1f))) * v1811) + (v49 * v1815));
										let v1822 = ((((((v1695 + v1741) + v1756) + v1771) + v1786) + v1801) + v1821);
										let v1823 = ((((((v1694 + (v1730 * v1741)) + (v1745 * v1756)) + (v1760 * v1771)) + (v1775 * v1786)) + (v1790 * v1801)) + (v1805 * v1821));
										let v1824 = ((((((v1693 + (v1731 * v1741)) + (v1746 * v1756)) + (v1761 * v1771)) + (v1776 * v1786)) + (v1791 * v1801)) + (v1806 * v1821));
										let v1825 = ((((((v1692 + (v1732 * v1741)) + (v1747 * v1756)) + (v1762 * v1771)) + (v1777 * v1786)) + (v1792 * v1801)) + (v1807 * v1821));
										let v1826 = ((((((v1691 + (v1741 * 0f)) + (v1756 * 0f)) + (v1771 * 0f)) + (v1786 * 0f)) + (v1801 * 0f)) + (v1821 * 0f));
										if v1713 {
											v1671 = v1816;
											v1672 = v1817;
											v1673 = v1818;
											v1674 = v1819;
											v1675 = v1820;
											v1676 = v1822;
											v1677 = v1823;
											v1678 = v1824;
											v1679 = v1825;
											v1680 = v1826;
											v1681 = v1711;
											break;
										}
										else {
											v1654 = v1714;
											v1655 = v1715;
											v1656 = v1716;
											v1657 = v1717;
											v1658 = v1711;
											v1659 = (v1687 + 1u);
											v1660 = v1718;
											v1661 = v1820;
											v1662 = v1819;
											v1663 = v1826;
											v1664 = v1825;
											v1665 = v1824;
											v1666 = v1823;
											v1667 = v1822;
											v1668 = v1816;
											v1669 = v1817;
											v1670 = v1818;
											continue;
										}
									}
									v1643 = v1673;
									v1644 = v1672;
									v1645 = v1671;
									v1646 = v1676;
									v1647 = v1677;
									v1648 = v1678;
									v1649 = v1679;
									v1650 = v1680;
									v1651 = v1674;
									v1652 = v1675;
									v1653 = v1681;
								}
								v1624 = (v1653 - v1636);
								v1625 = v1652;
								v1626 = v1651;
								v1627 = v1650;
								v1628 = v1649;
								v1629 = v1648;
								v1630 = v1647;
								v1631 = v1646;
								v1632 = v1645;
								v1633 = v1644;
								v1634 = v1643;
							}
							let v1827 = max((1f - (sqrt(v1064) / v1030)), 0f);
							let v1828 = (0.5f - v1827);
							let v1829 = ((v1828 * ((v1828 * ((v1828 * ((v1828 * ((v1828 * ((v1828 * 65.807106f) + (-134.96011f))) + (-14.062117f))) + 94.18031f)) + (-15.15048f))) + (-28.091658f))) + 10.7829685f);
							let v1830 = (((v1827 * v1827) * v1829) * (v1018 * (1f - f32(i32(v1624)))));
							let v1831 = (v1631 + (v1039 * v1830));
							let v1832 = (v1059 + (v1063 * v1630));
							let v1833 = (v1057 + (v1063 * v1629));
							let v1834 = (v1056 + (v1063 * v1628));
							if v1062 {
								let v1835 = (v1063 * 2f);
								var v1836 = v1058;
								loop {
									let v1837 = v1836;
									let v1838 = countTrailingZeros(v1837);
									let v1839 = v1838 * 2u;
									let v1840 = stack[v1839 * 4u + 103u];
									let v1841 = bitcast<f32>(v1840);
									let v1842 = stack[v1839 * 4u + 104u];
									let v1843 = bitcast<f32>(v1842);
									let v1844 = stack[v1839 * 4u + 105u];
									let v1845 = bitcast<f32>(v1844);
									let v1846 = stack[v1839 * 4u + 106u];
									let v1847 = (v1835 * (select(0f, v1627, (v1838 == v1068)) + ((((v1630 * v1841) + (v1629 * v1843)) + (v1628 * v1845)) + (v1831 * max(bitcast<f32>(v1846), 0f)))));
									let v1848 = local0[v1838 + 3u];
									local0[v1838 + 3u] = bitcast<u32>((bitcast<f32>(v1848) + v1847));
									let v1849 = (1u << v1838);
									if (v1849 != v1058) {
										var v1850 = (v1849 ^ v1058);
										loop {
											let v1851 = v1850;
											let v1852 = countTrailingZeros(v1851);
											let v1853 = v1852 * 2u;
											let v1854 = stack[v1853 * 4u + 103u];
											let v1855 = stack[v1853 * 4u + 104u];
											let v1856 = stack[v1853 * 4u + 105u];
											let v1857 = local0[v1852 + 3u];
											local0[v1852 + 3u] = bitcast<u32>((bitcast<f32>(v1857) + (v1847 * max((-(((v1841 * bitcast<f32>(v1854)) + (v1843 * bitcast<f32>(v1855))) + (v1845 * bitcast<f32>(v1856)))), 0f))));
											let v1858 = ((v1851 + 4294967295u) & v1851);
											if (v1858 == 0u) {
												break;
											}
											else {
												v1850 = v1858;
												continue;
											}
										}
									}
									let v1859 = ((v1837 + 4294967295u) & v1837);
									if (v1859 == 0u) {
										break;
									}
									else {
										v1836 = v1859;
										continue;
									}
								}
							}
							let v1860 = (v1632 + v1830);
							let v1861 = (v1060 + (v1063 * v1633));
							let v1862 = (v1055 + (v1063 * v1634));
							let v1863 = (v1054 + (v1063 * v1626));
							if v1062 {
								let v1864 = (v1063 * 2f);
								var v1865 = v1058;
								loop {
									let v1866 = v1865;
									let v1867 = countTrailingZeros(v1866);
									let v1868 = v1867 * 2u;
									let v1869 = stack[v1868 * 4u + 103u];
									let v1870 = bitcast<f32>(v1869);
									let v1871 = stack[v1868 * 4u + 104u];
									let v1872 = bitcast<f32>(v1871);
									let v1873 = stack[v1868 * 4u + 105u];
									let v1874 = bitcast<f32>(v1873);
									let v1875 = stack[v1868 * 4u + 106u];
									let v1876 = (v1864 * (select(0f, v1625, (v1867 == v1068)) + ((((v1633 * v1870) + (v1634 * v1872)) + (v1626 * v1874)) + (v1860 * max(bitcast<f32>(v1875), 0f)))));
									let v1877 = local1[v1867 + 3u];
									local1[v1867 + 3u] = bitcast<u32>((bitcast<f32>(v1877) + v1876));
									let v1878 = (1u << v1867);
									if (v1878 != v1058) {
										var v1879 = (v1878 ^ v1058);
										loop {
											let v1880 = v1879;
											let v1881 = countTrailingZeros(v1880);
											let v1882 = v1881 * 2u;
											let v1883 = stack[v1882 * 4u + 103u];
											let v1884 = stack[v1882 * 4u + 104u];
											let v1885 = stack[v1882 * 4u + 105u];
											let v1886 = local1[v1881 + 3u];
											local1[v1881 + 3u] = bitcast<u32>((bitcast<f32>(v1886) + (v1876 * max((-(((v1870 * bitcast<f32>(v1883)) + (v1872 * bitcast<f32>(v1884))) + (v1874 * bitcast<f32>(v1885)))), 0f))));
											let v1887 = ((v1880 + 4294967295u) & v1880);
											if (v1887 == 0u) {
												break;
											}
											else {
												v1879 = v1887;
												continue;
											}
										}
									}
									let v1888 = ((v1866 + 4294967295u) & v1866);
									if (v1888 == 0u) {
										break;
									}
									else {
										v1865 = v1888;
										continue;
									}
								}
							}
							v1152 = v1832;
							v1153 = v1861;
							v1154 = v1833;
							v1155 = v1834;
							v1156 = v1862;
							v1157 = v1863;
						}
						let v1889 = (v1058 + 1u);
						if ((v1889 >> v713) != 0u) {
							v1048 = v1152;
							v1049 = v1153;
							v1050 = v1154;
							v1051 = v1155;
							v1052 = v1156;
							v1053 = v1157;
							break;
						}
						else {
							v1041 = v1157;
							v1042 = v1156;
							v1043 = v1155;
							v1044 = v1154;
							v1045 = v1889;
							v1046 = v1152;
							v1047 = v1153;
							continue;
						}
					}
					local0[1u] = bitcast<u32>(v1050);
					local0[2u] = bitcast<u32>(v1051);
					local1[1u] = bitcast<u32>(v1052);
					local1[2u] = bitcast<u32>(v1053);
					v1022 = v1048;
					v1023 = v1049;
					v1024 = v1050;
					v1025 = v1051;
					v1026 = v1052;
					v1027 = v1053;
				}
				local0[0u] = bitcast<u32>(v1022);
				local1[0u] = bitcast<u32>(v1023);
				let v1890 = ((-v712) - (v703 * v1022));
				let v1891 = ((-v711) - (v703 * v1024));
				let v1892 = ((-v710) - (v703 * v1025));
				let v1893 = (v709 + (v703 * v1023));
				let v1894 = (v708 + (v703 * v1026));
				let v1895 = (v707 + (v703 * v1027));
				var v1896 = v1892;
				var v1897 = v1891;
				var v1898 = v1890;
				var v1899 = v1895;
				var v1900 = v1894;
				var v1901 = v1893;
				if v1021 {
					var v1902 = 0u;
					var v1903 = v1892;
					var v1904 = v1891;
					var v1905 = v1890;
					var v1906 = v1895;
					var v1907 = v1894;
					var v1908 = v1893;
					var v1909 = f32();
					var v1910 = f32();
					var v1911 = f32();
					var v1912 = f32();
					var v1913 = f32();
					var v1914 = f32();
					loop {
						let v1915 = v1902;
						let v1916 = v1903;
						let v1917 = v1904;
						let v1918 = v1905;
						let v1919 = v1906;
						let v1920 = v1907;
						let v1921 = v1908;
						let v1922 = v1915 * 2u;
						let v1923 = stack[v1922 * 4u + 103u];
						let v1924 = bitcast<f32>(v1923);
						let v1925 = stack[v1922 * 4u + 104u];
						let v1926 = bitcast<f32>(v1925);
						let v1927 = stack[v1922 * 4u + 105u];
						let v1928 = bitcast<f32>(v1927);
						let v1929 = local0[v1915 + 3u];
						let v1930 = (v703 * bitcast<f32>(v1929));
						let v1931 = (v1918 + (v1924 * v1930));
						let v1932 = (v1917 + (v1926 * v1930));
						let v1933 = (v1916 + (v1928 * v1930));
						let v1934 = local1[v1915 + 3u];
						let v1935 = (v703 * bitcast<f32>(v1934));
						let v1936 = (v1921 - (v1924 * v1935));
						let v1937 = (v1920 - (v1926 * v1935));
						let v1938 = (v1919 - (v1928 * v1935));
						let v1939 = (v1915 + 1u);
						if (v1939 == v713) {
							v1909 = v1931;
							v1910 = v1932;
							v1911 = v1933;
							v1912 = v1936;
							v1913 = v1937;
							v1914 = v1938;
							break;
						}
						else {
							v1902 = v1939;
							v1903 = v1933;
							v1904 = v1932;
							v1905 = v1931;
							v1906 = v1938;
							v1907 = v1937;
							v1908 = v1936;
							continue;
						}
					}
					v1896 = v1911;
					v1897 = v1910;
					v1898 = v1909;
					v1899 = v1914;
					v1900 = v1913;
					v1901 = v1912;
				}
				let v1940 = (v49 * 2f);
				let v1941 = ((v1940 * v1901) + v1898);
				let v1942 = ((v1940 * v1900) + v1897);
				let v1943 = ((v1940 * v1899) + v1896);
				var v1944 = f32();
				var v1945 = true;
				if (!(v370 > 0f)) {
					let v1946 = (1f / v704);
					let v1947 = bitcast<f32>(signature_[1u].w);
					let v1948 = bitcast<f32>(signature_[2u].x);
					let v1949 = bitcast<f32>(signature_[2u].y);
					let v1950 = (((v375 - (sqrt((((v1941 * v1941) + (v1942 * v1942)) + (v1943 * v1943))) * 2f)) - ((v1946 * (bitcast<f32>(signature_[18u].y) * 2f)) / v38)) - (max((v375 - (v1946 * ((v38 * 12f) * sqrt((((v1947 * v1947) + (v1948 * v1948)) + (v1949 * v1949)))))), 0f) * 0.11f));
					v1944 = ((min(max((2f - (sqrt((((v1901 * v1901) + (v1900 * v1900)) + (v1899 * v1899))) * 6.6666665f)), 0f), 1f) * 0.95f) * max(v1950, 0f));
					v1945 = false;
				}
				var v1951 = v1944;
				if v1945 {
					v1951 = (min((0.4f / (sqrt((((v1901 * v1901) + (v1900 * v1900)) + (v1899 * v1899))) + 1e-06f)), 1f) * (-v370));
				}
				let v1952 = (v1951 * 2f);
				let v1953 = (v705 * (v1898 + (v1901 * v1952)));
				let v1954 = (v705 * (v1897 + (v1900 * v1952)));
				let v1955 = (v705 * (v1896 + (v1899 * v1952)));
				var v1956 = v1955;
				var v1957 = v1954;
				var v1958 = v1953;
				if v1021 {
					let v1959 = max(v1951, 0f);
					let v1960 = (abs(v49) + 1e-12f);
					let v1961 = max(v375, 0f);
					let v1962 = (v703 * 2f);
					let v1963 = (v1961 + 1e-12f);
					let v1964 = (v1961 * v705);
					let v1965 = signature_[13u].x;
					let v1966 = signature_[15u].x;
					let v1967 = (signature_[14u].z != 0u);
					let v1968 = (0.5f / v37);
					let v1969 = (signature_[13u].y == 0u);
					let v1970 = (0.32f / v1968);
					let v1971 = (v1968 * select(1f, 0.5f, v68));
					let v1972 = select(0.5f, 0.6666667f, v68);
					let v1973 = (signature_[13u].z == 0u);
					let v1974 = (v460 + bitcast<f32>(signature_[1u].y));
					let v1975 = bitcast<f32>(signature_[6u].z);
					let v1976 = bitcast<f32>(signature_[6u].w);
					let v1977 = bitcast<f32>(signature_[7u].x);
					let v1978 = bitcast<f32>(signature_[5u].w);
					let v1979 = bitcast<f32>(signature_[6u].x);
					let v1980 = bitcast<f32>(signature_[6u].y);
					let v1981 = (v45 - (bitcast<f32>(signature_[5u].x) - (v1974 * v1978)));
					let v1982 = (v46 - (bitcast<f32>(signature_[5u].y) - (v1974 * v1979)));
					let v1983 = (v47 - (bitcast<f32>(signature_[5u].z) - (v1974 * v1980)));
					let v1984 = (v1978 + ((v1976 * v1983) - (v1977 * v1982)));
					let v1985 = (v1979 + ((v1977 * v1981) - (v1975 * v1983)));
					let v1986 = (v1980 + ((v1975 * v1982) - (v1976 * v1981)));
					let v1987 = (v702 / v37);
					let v1988 = signature_[14u].x;
					var v1989 = 0u;
					var v1990 = v1955;
					var v1991 = v1954;
					var v1992 = v1953;
					var v1993 = f32();
					var v1994 = f32();
					var v1995 = f32();
					loop {
						let v1996 = v1989;
						let v1997 = v1990;
						let v1998 = v1991;
						let v1999 = v1992;
						let v2000 = v1996 * 2u;
						let v2001 = stack[v2000 * 4u + 103u];
						let v2002 = bitcast<f32>(v2001);
						let v2003 = stack[v2000 * 4u + 104u];
						let v2004 = bitcast<f32>(v2003);
						let v2005 = stack[v2000 * 4u + 105u];
						let v2006 = bitcast<f32>(v2005);
						let v2007 = stack[v2000 * 4u + 106u];
						let v2008 = bitcast<f32>(v2007);
						let v2009 = stack[v2000 * 4u + 107u];
						let v2010 = bitcast<f32>(v2009);
						let v2011 = stack[v2000 * 4u + 108u];
						let v2012 = stack[v2000 * 4u + 109u];
						let v2013 = min(max(((1.25f - ((v2008 * 0.5f) / v37)) * 1.3333334f), 0f), 1f);
						let v2014 = ((v1959 * ((((v1941 * v2002) + (v1942 * v2004)) + (v1943 * v2006)) * (v705 * (v2013 * ((v2010 * 0.6666666f) * v2013))))) / v1960);
						let v2015 = (v1999 + (v2002 * v2014));
						let v2016 = (v1998 + (v2004 * v2014));
						let v2017 = (v1997 + (v2006 * v2014));
						let v2018 = ((((v1901 * v2002) + (v1900 * v2004)) + (v1899 * v2006)) * ((v1952 * v2010) * v2013));
						let v2019 = local0[v1996 + 3u];
						let v2020 = ((v705 * ((v703 * bitcast<f32>(v2019)) + v2018)) + v2014);
						if ((v2011 != 4294967295u) & (materials_[v57 + 4u].x == 0u)) {
							let v2021 = local1[v1996 + 3u];
							let v2022 = ((v2018 / v1963) + (v1962 * bitcast<f32>(v2021)));
							let v2023 = (v1964 * bitcast<f32>(materials_[v57 + 1u].x));
							let v2024 = (v2013 > 0.5f);
							let v2025 = v1965 + v2011 * 27u;
							let v2026 = colliders_[v2025 + 24u];
							let v2027 = bitcast<f32>(v2026.z);
							if (!(v2027 == 0f)) {
								let v2028 = colliders_[v2025 + 25u];
								if (!(bitcast<f32>(v2028.y) > 0f)) {
									let v2029 = (-v2022);
									let v2030 = (v2002 * v2029);
									let v2031 = (v2004 * v2029);
									let v2032 = (v2006 * v2029);
									let v2033 = colliders_[v2025 + 21u];
									let v2034 = colliders_[v2025 + 22u];
									let v2035 = (v45 - bitcast<f32>(v2033.w));
									let v2036 = (v46 - bitcast<f32>(v2034.x));
									let v2037 = (v47 - bitcast<f32>(v2034.y));
									let v2038 = (1f / v2027);
									let v2039 = (v2038 * ((v2032 * v2036) - (v2031 * v2037)));
									let v2040 = (v2038 * ((v2030 * v2037) - (v2032 * v2035)));
									let v2041 = (v2038 * ((v2031 * v2035) - (v2030 * v2036)));
									let v2042 = v1966 * 2u + v2011 * 31u;
									let v2043 = wide_from_float(min(max((v2030 * 16777216f), (-1e+15f)), 1e+15f));
									let v2044 = u32(atomicAdd(&impulse_sums_[v2042 * 2u + 16u], i32(v2043.x)));
									let v2045 = (u32((v2044 > (v2043.x ^ 4294967295u))) + vec2u(v2043.y >> 0u, 0u).x);
									if (v2045 != 0u) {
										atomicAdd(&impulse_sums_[v2042 * 2u + 17u], i32(v2045));
									}
									let v2046 = wide_from_float(min(max((v2031 * 16777216f), (-1e+15f)), 1e+15f));
									let v2047 = u32(atomicAdd(&impulse_sums_[v2042 * 2u + 18u], i32(v2046.x)));
									let v2048 = (u32((v2047 > (v2046.x ^ 4294967295u))) + vec2u(v2046.y >> 0u, 0u).x);
									if (v2048 != 0u) {
										atomicAdd(&impulse_sums_[v2042 * 2u + 19u], i32(v2048));
									}
									let v2049 = wide_from_float(min(max((v2032 * 16777216f), (-1e+15f)), 1e+15f));
									let v2050 = u32(atomicAdd(&impulse_sums_[v2042 * 2u + 20u], i32(v2049.x)));
									let v2051 = (u32((v2050 > (v2049.x ^ 4294967295u))) + vec2u(v2049.y >> 0u, 0u).x);
									if (v2051 != 0u) {
										atomicAdd(&impulse_sums_[v2042 * 2u + 21u], i32(v2051));
									}
									let v2052 = wide_from_float(min(max((v2039 * 16777216f), (-1e+15f)), 1e+15f));
									let v2053 = u32(atomicAdd(&impulse_sums_[v2042 * 2u + 22u], i32(v2052.x)));
									let v2054 = (u32((v2053 > (v2052.x ^ 4294967295u))) + vec2u(v2052.y >> 0u, 0u).x);
									if (v2054 != 0u) {
										atomicAdd(&impulse_sums_[v2042 * 2u + 23u], i32(v2054));
									}
									let v2055 = wide_from_float(min(max((v2040 * 16777216f), (-1e+15f)), 1e+15f));
									let v2056 = u32(atomicAdd(&impulse_sums_[v2042 * 2u + 24u], i32(v2055.x)));
									let v2057 = (u32((v2056 > (v2055.x ^ 4294967295u))) + vec2u(v2055.y >> 0u, 0u).x);
									if (v2057 != 0u) {
										atomicAdd(&impulse_sums_[v2042 * 2u + 25u], i32(v2057));
									}
									let v2058 = wide_from_float(min(max((v2041 * 16777216f), (-1e+15f)), 1e+15f));
									let v2059 = u32(atomicAdd(&impulse_sums_[v2042 * 2u + 26u], i32(v2058.x)));
									let v2060 = (u32((v2059 > (v2058.x ^ 4294967295u))) + vec2u(v2058.y >> 0u, 0u).x);
									if (v2060 != 0u) {
										atomicAdd(&impulse_sums_[v2042 * 2u + 27u], i32(v2060));
									}
									let v2061 = wide_from_float(min(max((v2022 * 16777216f), (-1e+15f)), 1e+15f));
									let v2062 = u32(atomicAdd(&impulse_sums_[v2042 * 2u + 28u], i32(v2061.x)));
									let v2063 = (u32((v2062 > (v2061.x ^ 4294967295u))) + vec2u(v2061.y >> 0u, 0u).x);
									if (v2063 != 0u) {
										atomicAdd(&impulse_sums_[v2042 * 2u + 29u], i32(v2063));
									}
									let v2064 = wide_from_float(min(max(((v2022 * v2023) * 16777216f), (-1e+15f)), 1e+15f));
									let v2065 = u32(atomicAdd(&impulse_sums_[v2042 * 2u + 30u], i32(v2064.x)));
									let v2066 = (u32((v2065 > (v2064.x ^ 4294967295u))) + vec2u(v2064.y >> 0u, 0u).x);
									if (v2066 != 0u) {
										atomicAdd(&impulse_sums_[v2042 * 2u + 31u], i32(v2066));
									}
									if v2024 {
										atomicMax(&impulse_sums_[v2042 * 2u + 54u], i32(bitcast<u32>((1f / max(v2023, 1e-20f)))));
									}
								}
							}
						}
						var v2067 = true;
						if (materials_[v57 + 4u].x != 0u) {
							let v2068 = (v2020 * bitcast<f32>(materials_[v57 + 1u].x));
							let v2069 = (v2002 * v2068);
							let v2070 = (v2004 * v2068);
							let v2071 = (v2006 * v2068);
							if (v2011 != 4294967295u) {
								let v2072 = v1965 + v2011 * 27u;
								let v2073 = colliders_[v2072 + 24u];
								let v2074 = bitcast<f32>(v2073.z);
								if (!(v2074 == 0f)) {
									if (!(((v2071 * v2071) + ((v2069 * v2069) + (v2070 * v2070))) == 0f)) {
										let v2075 = colliders_[v2072 + 21u];
										let v2076 = colliders_[v2072 + 22u];
										let v2077 = (v45 - bitcast<f32>(v2075.w));
										let v2078 = (v46 - bitcast<f32>(v2076.x));
										let v2079 = (v47 - bitcast<f32>(v2076.y));
										let v2080 = (1f / v2074);
										let v2081 = (v2080 * ((v2070 * v2079) - (v2071 * v2078)));
										let v2082 = (v2080 * ((v2071 * v2077) - (v2069 * v2079)));
										let v2083 = (v2080 * ((v2069 * v2078) - (v2070 * v2077)));
										let v2084 = v1966 * 2u + v2011 * 31u;
										let v2085 = wide_from_float(min(max((v2069 * (-16777216f)), (-1e+15f)), 1e+15f));
										let v2086 = u32(atomicAdd(&impulse_sums_[v2084 * 2u], i32(v2085.x)));
										let v2087 = (u32((v2086 > (v2085.x ^ 4294967295u))) + vec2u(v2085.y >> 0u, 0u).x);
										if (v2087 != 0u) {
											atomicAdd(&impulse_sums_[v2084 * 2u + 1u], i32(v2087));
										}
										let v2088 = wide_from_float(min(max((v2070 * (-16777216f)), (-1e+15f)), 1e+15f));
										let v2089 = u32(atomicAdd(&impulse_sums_[v2084 * 2u + 2u], i32(v2088.x)));
										let v2090 = (u32((v2089 > (v2088.x ^ 4294967295u))) + vec2u(v2088.y >> 0u, 0u).x);
										if (v2090 != 0u) {
											atomicAdd(&impulse_sums_[v2084 * 2u + 3u], i32(v2090));
										}
										let v2091 = wide_from_float(min(max((v2071 * (-16777216f)), (-1e+15f)), 1e+15f));
										let v2092 = u32(atomicAdd(&impulse_sums_[v2084 * 2u + 4u], i32(v2091.x)));
										let v2093 = (u32((v2092 > (v2091.x ^ 4294967295u))) + vec2u(v2091.y >> 0u, 0u).x);
										if (v2093 != 0u) {
											atomicAdd(&impulse_sums_[v2084 * 2u + 5u], i32(v2093));
										}
										let v2094 = wide_from_float(min(max((v2081 * 16777216f), (-1e+15f)), 1e+15f));
										let v2095 = u32(atomicAdd(&impulse_sums_[v2084 * 2u + 6u], i32(v2094.x)));
										let v2096 = (u32((v2095 > (v2094.x ^ 4294967295u))) + vec2u(v2094.y >> 0u, 0u).x);
										if (v2096 != 0u) {
											atomicAdd(&impulse_sums_[v2084 * 2u + 7u], i32(v2096));
										}
										let v2097 = wide_from_float(min(max((v2082 * 16777216f), (-1e+15f)), 1e+15f));
										let v2098 = u32(atomicAdd(&impulse_sums_[v2084 * 2u + 8u], i32(v2097.x)));
										let v2099 = (u32((v2098 > (v2097.x ^ 4294967295u))) + vec2u(v2097.y >> 0u, 0u).x);
										if (v2099 != 0u) {
											atomicAdd(&impulse_sums_[v2084 * 2u + 9u], i32(v2099));
										}
										let v2100 = wide_from_float(min(max((v2083 * 16777216f), (-1e+15f)), 1e+15f));
										let v2101 = u32(atomicAdd(&impulse_sums_[v2084 * 2u + 10u], i32(v2100.x)));
										let v2102 = (u32((v2101 > (v2100.x ^ 4294967295u))) + vec2u(v2100.y >> 0u, 0u).x);
										if (v2102 != 0u) {
											atomicAdd(&impulse_sums_[v2084 * 2u + 11u], i32(v2102));
										}
									}
								}
							}
							v2067 = false;
						}
						var v2103 = v2017;
						var v2104 = v2016;
						var v2105 = v2015;
						if v2067 {
							let v2106 = stack[102u];
							if (v1967 & (v2106 > 1u)) {
								let v2107 = (max(v2020, 0f) * bitcast<f32>(materials_[v57 + 1u].x));
								let v2108 = (v2011 == 4294967295u);
								let v2109 = (!v2108);
								let v2110 = v1965 + v2011 * 27u;
								let v2111 = select(v1969, true, v2108);
								let v2112 = (!v2111);
								let v2113 = v1966 * 2u + v2011 * 31u;
								var v2114 = 0u;
								loop {
									let v2115 = v2114;
									let v2116 = v2115 * 2u;
									let v2117 = stack[v2116 * 4u + 103u];
									let v2118 = bitcast<f32>(v2117);
									let v2119 = stack[v2116 * 4u + 104u];
									let v2120 = bitcast<f32>(v2119);
									let v2121 = stack[v2116 * 4u + 105u];
									let v2122 = bitcast<f32>(v2121);
									let v2123 = stack[v2116 * 4u + 106u];
									let v2124 = bitcast<f32>(v2123);
									let v2125 = stack[v2116 * 4u + 107u];
									let v2126 = bitcast<f32>(v2125);
									let v2127 = stack[v2116 * 4u + 108u];
									if (v2127 != 4294967295u) {
										let v2128 = v1965 + v2127 * 27u;
										let v2129 = colliders_[v2128 + 24u];
										if (v2129.w != 4294967295u) {
											var v2130 = v2111;
											if v2112 {
												let v2131 = colliders_[v2110 + 24u];
												var v2132 = true;
												if (v2131.w != 4294967295u) {
													var v2133 = false;
													if (v2131.w != v2129.w) {
														let v2134 = colliders_[v2110 + 24u];
														let v2135 = colliders_[v2128 + 24u];
														v2133 = (!(bitcast<f32>(v2134.z) <= bitcast<f32>(v2135.z)));
													}
													v2132 = v2133;
												}
												v2130 = v2132;
											}
											if v2130 {
												let v2136 = (((v2002 * v2118) + (v2004 * v2120)) + (v2006 * v2122));
												let v2137 = colliders_[v2128 + 25u];
												let v2138 = bitcast<f32>(v2137.z);
												let v2139 = bitcast<f32>(v2137.w);
												let v2140 = colliders_[v2128 + 26u];
												let v2141 = bitcast<f32>(v2140.x);
												let v2142 = colliders_[v2128 + 21u];
												let v2143 = colliders_[v2128 + 22u];
												let v2144 = colliders_[v2128 + 19u];
												let v2145 = colliders_[v2128 + 20u];
												let v2146 = (bitcast<f32>(v2142.w) + (((v2138 * bitcast<f32>(v2144.z)) + (v2139 * bitcast<f32>(v2145.y))) + (v2141 * bitcast<f32>(v2142.x))));
												let v2147 = (bitcast<f32>(v2143.x) + (((v2138 * bitcast<f32>(v2144.w)) + (v2139 * bitcast<f32>(v2145.z))) + (v2141 * bitcast<f32>(v2142.y))));
												let v2148 = (bitcast<f32>(v2143.y) + (((v2138 * bitcast<f32>(v2145.x)) + (v2139 * bitcast<f32>(v2145.w))) + (v2141 * bitcast<f32>(v2142.z))));
												let v2149 = (v1970 + v2124);
												let v2150 = ((v45 - (v2118 * v2149)) - v2146);
												let v2151 = ((v46 - (v2120 * v2149)) - v2147);
												let v2152 = ((v47 - (v2122 * v2149)) - v2148);
												let v2153 = (min(max(((1.25f - ((v2124 * 0.5f) / v37)) * 1.3333334f), 0f), 1f) * (v2126 * (v1971 * ((((v2118 - (v2002 * v2136)) * v2150) + ((v2120 - (v2004 * v2136)) * v2151)) + ((v2122 - (v2006 * v2136)) * v2152)))));
												let v2154 = (min(max(((1.2f - (v1968 * (v2008 - (v2124 * v2136)))) * 2.4999998f), 0f), 1f) * v2153);
												if (!(v2154 == 0f)) {
													let v2155 = (v2013 * (v2010 * v2154));
													let v2156 = v1966 * 2u + v2127 * 31u;
													let v2157 = wide_from_float(min(max(((v2002 * v2155) * 16777216f), (-1e+15f)), 1e+15f));
													let v2158 = u32(atomicAdd(&impulse_sums_[v2156 * 2u + 44u], i32(v2157.x)));
													let v2159 = (u32((v2158 > (v2157.x ^ 4294967295u))) + vec2u(v2157.y >> 0u, 0u).x);
													if (v2159 != 0u) {
														atomicAdd(&impulse_sums_[v2156 * 2u + 45u], i32(v2159));
													}
													let v2160 = wide_from_float(min(max(((v2004 * v2155) * 16777216f), (-1e+15f)), 1e+15f));
													let v2161 = u32(atomicAdd(&impulse_sums_[v2156 * 2u + 46u], i32(v2160.x)));
													let v2162 = (u32((v2161 > (v2160.x ^ 4294967295u))) + vec2u(v2160.y >> 0u, 0u).x);
													if (v2162 != 0u) {
														atomicAdd(&impulse_sums_[v2156 * 2u + 47u], i32(v2162));
													}
													let v2163 = wide_from_float(min(max(((v2006 * v2155) * 16777216f), (-1e+15f)), 1e+15f));
													let v2164 = u32(atomicAdd(&impulse_sums_[v2156 * 2u + 48u], i32(v2163.x)));
													let v2165 = (u32((v2164 > (v2163.x ^ 4294967295u))) + vec2u(v2163.y >> 0u, 0u).x);
													if (v2165 != 0u) {
														atomicAdd(&impulse_sums_[v2156 * 2u + 49u], i32(v2165));
													}
													let v2166 = wide_from_float(min(max((v2155 * 16777216f), (-1e+15f)), 1e+15f));
													let v2167 = u32(atomicAdd(&impulse_sums_[v2156 * 2u + 50u], i32(v2166.x)));
													let v2168 = (u32((v2167 > (v2166.x ^ 4294967295u))) + vec2u(v2166.y >> 0u, 0u).x);
													if (v2168 != 0u) {
														atomicAdd(&impulse_sums_[v2156 * 2u + 51u], i32(v2168));
													}
													let v2169 = (v2146 + (v1972 * v2150));
													let v2170 = (v2147 + (v1972 * v2151));
													let v2171 = (v2148 + (v1972 * v2152));
													let v2172 = (v2107 * v2154);
													let v2173 = (v2002 * v2172);
													let v2174 = (v2004 * v2172);
													let v2175 = (v2006 * v2172);
													let v2176 = colliders_[v2128 + 21u];
													let v2177 = colliders_[v2128 + 22u];
													let v2178 = (v2169 - bitcast<f32>(v2176.w));
													let v2179 = (v2170 - bitcast<f32>(v2177.x));
													let v2180 = (v2171 - bitcast<f32>(v2177.y));
													let v2181 = colliders_[v2128 + 24u];
													let v2182 = (1f / bitcast<f32>(v2181.z));
													let v2183 = (v2182 * ((v2175 * v2179) - (v2174 * v2180)));
													let v2184 = (v2182 * ((v2173 * v2180) - (v2175 * v2178)));
													let v2185 = (v2182 * ((v2174 * v2178) - (v2173 * v2179)));
													let v2186 = wide_from_float(min(max((v2173 * 16777216f), (-1e+15f)), 1e+15f));
													let v2187 = u32(atomicAdd(&impulse_sums_[v2156 * 2u + 32u], i32(v2186.x)));
													let v2188 = (u32((v2187 > (v2186.x ^ 4294967295u))) + vec2u(v2186.y >> 0u, 0u).x);
													if (v2188 != 0u) {
														atomicAdd(&impulse_sums_[v2156 * 2u + 33u], i32(v2188));
													}
													let v2189 = wide_from_float(min(max((v2174 * 16777216f), (-1e+15f)), 1e+15f));
													let v2190 = u32(atomicAdd(&impulse_sums_[v2156 * 2u + 34u], i32(v2189.x)));
													let v2191 = (u32((v2190 > (v2189.x ^ 4294967295u))) + vec2u(v2189.y >> 0u, 0u).x);
													if (v2191 != 0u) {
														atomicAdd(&impulse_sums_[v2156 * 2u + 35u], i32(v2191));
													}
													let v2192 = wide_from_float(min(max((v2175 * 16777216f), (-1e+15f)), 1e+15f));
													let v2193 = u32(atomicAdd(&impulse_sums_[v2156 * 2u + 36u], i32(v2192.x)));
													let v2194 = (u32((v2193 > (v2192.x ^ 4294967295u))) + vec2u(v2192.y >> 0u, 0u).x);
													if (v2194 != 0u) {
														atomicAdd(&impulse_sums_[v2156 * 2u + 37u], i32(v2194));
													}
													let v2195 = wide_from_float(min(max((v2183 * 16777216f), (-1e+15f)), 1e+15f));
													let v2196 = u32(atomicAdd(&impulse_sums_[v2156 * 2u + 38u], i32(v2195.x)));
													let v2197 = (u32((v2196 > (v2195.x ^ 4294967295u))) + vec2u(v2195.y >> 0u, 0u).x);
													if (v2197 != 0u) {
														atomicAdd(&impulse_sums_[v2156 * 2u + 39u], i32(v2197));
													}
													let v2198 = wide_from_float(min(max((v2184 * 16777216f), (-1e+15f)), 1e+15f));
													let v2199 = u32(atomicAdd(&impulse_sums_[v2156 * 2u + 40u], i32(v2198.x)));
													let v2200 = (u32((v2199 > (v2198.x ^ 4294967295u))) + vec2u(v2198.y >> 0u, 0u).x);
													if (v2200 != 0u) {
														atomicAdd(&impulse_sums_[v2156 * 2u + 41u], i32(v2200));
													}
													let v2201 = wide_from_float(min(max((v2185 * 16777216f), (-1e+15f)), 1e+15f));
													let v2202 = u32(atomicAdd(&impulse_sums_[v2156 * 2u + 42u], i32(v2201.x)));
													let v2203 = (u32((v2202 > (v2201.x ^ 4294967295u))) + vec2u(v2201.y >> 0u, 0u).x);
													if (v2203 != 0u) {
														atomicAdd(&impulse_sums_[v2156 * 2u + 43u], i32(v2203));
													}
													let v2204 = u32(atomicLoad(&impulse_sums_[v2156 * 2u + 55u]));
													let v2205 = (1f - bitcast<f32>(v2204));
													let v2206 = (v2173 * v2205);
													let v2207 = (v2174 * v2205);
													let v2208 = (v2175 * v2205);
													if v2109 {
														let v2209 = colliders_[v2110 + 24u];
														let v2210 = bitcast<f32>(v2209.z);
														if (!(v2210 == 0f)) {
															if (!(((v2208 * v2208) + ((v2206 * v2206) + (v2207 * v2207))) == 0f)) {
																let v2211 = colliders_[v2110 + 21u];
																let v2212 = colliders_[v2110 + 22u];
																let v2213 = (v2169 - bitcast<f32>(v2211.w));
																let v2214 = (v2170 - bitcast<f32>(v2212.x));
																let v2215 = (v2171 - bitcast<f32>(v2212.y));
																let v2216 = (1f / v2210);
																let v2217 = (v2216 * ((v2207 * v2215) - (v2208 * v2214)));
																let v2218 = (v2216 * ((v2208 * v2213) - (v2206 * v2215)));
																let v2219 = (v2216 * ((v2206 * v2214) - (v2207 * v2213)));
																let v2220 = wide_from_float(min(max((v2206 * (-16777216f)), (-1e+15f)), 1e+15f));
																let v2221 = u32(atomicAdd(&impulse_sums_[v2113 * 2u], i32(v2220.x)));
																let v2222 = (u32((v2221 > (v2220.x ^ 4294967295u))) + vec2u(v2220.y >> 0u, 0u).x);
																if (v2222 != 0u) {
																	atomicAdd(&impulse_sums_[v2113 * 2u + 1u], i32(v2222));
																}
																let v2223 = wide_from_float(min(max((v2207 * (-16777216f)), (-1e+15f)), 1e+15f));
																let v2224 = u32(atomicAdd(&impulse_sums_[v2113 * 2u + 2u], i32(v2223.x)));
																let v2225 = (u32((v2224 > (v2223.x ^ 4294967295u))) + vec2u(v2223.y >> 0u, 0u).x);
																if (v2225 != 0u) {
																	atomicAdd(&impulse_sums_[v2113 * 2u + 3u], i32(v2225));
																}
																let v2226 = wide_from_float(min(max((v2208 * (-16777216f)), (-1e+15f)), 1e+15f));
																let v2227 = u32(atomicAdd(&impulse_sums_[v2113 * 2u + 4u], i32(v2226.x)));
																let v2228 = (u32((v2227 > (v2226.x ^ 4294967295u))) + vec2u(v2226.y >> 0u, 0u).x);
																if (v2228 != 0u) {
																	atomicAdd(&impulse_sums_[v2113 * 2u + 5u], i32(v2228));
																}
																let v2229 = wide_from_float(min(max((v2217 * 16777216f), (-1e+15f)), 1e+15f));
																let v2230 = u32(atomicAdd(&impulse_sums_[v2113 * 2u + 6u], i32(v2229.x)));
																let v2231 = (u32((v2230 > (v2229.x ^ 4294967295u))) + vec2u(v2229.y >> 0u, 0u).x);
																if (v2231 != 0u) {
																	atomicAdd(&impulse_sums_[v2113 * 2u + 7u], i32(v2231));
																}
																let v2232 = wide_from_float(min(max((v2218 * 16777216f), (-1e+15f)), 1e+15f));
																let v2233 = u32(atomicAdd(&impulse_sums_[v2113 * 2u + 8u], i32(v2232.x)));
																let v2234 = (u32((v2233 > (v2232.x ^ 4294967295u))) + vec2u(v2232.y >> 0u, 0u).x);
																if (v2234 != 0u) {
																	atomicAdd(&impulse_sums_[v2113 * 2u + 9u], i32(v2234));
																}
																let v2235 = wide_from_float(min(max((v2219 * 16777216f), (-1e+15f)), 1e+15f));
																let v2236 = u32(atomicAdd(&impulse_sums_[v2113 * 2u + 10u], i32(v2235.x)));
																let v2237 = (u32((v2236 > (v2235.x ^ 4294967295u))) + vec2u(v2235.y >> 0u, 0u).x);
																if (v2237 != 0u) {
																	atomicAdd(&impulse_sums_[v2113 * 2u + 11u], i32(v2237));
																}
															}
														}
													}
												}
											}
										}
									}
									let v2238 = (v2115 + 1u);
									let v2239 = stack[102u];
									if (v2238 >= v2239) {
										break;
									}
									else {
										v2114 = v2238;
										continue;
									}
								}
							}
							let v2240 = (v2011 == 4294967295u);
							let v2241 = (!v2240);
							var v2242 = v1986;
							var v2243 = v1985;
							var v2244 = v1984;
							if (!select(v2240, true, v1973)) {
								let v2245 = v1965 + (v2011 & 4095u) * 27u;
								let v2246 = colliders_[v2245 + 22u];
								let v2247 = colliders_[v2245 + 23u];
								let v2248 = bitcast<f32>(v2247.y);
								let v2249 = bitcast<f32>(v2247.z);
								let v2250 = bitcast<f32>(v2247.w);
								let v2251 = colliders_[v2245 + 21u];
								let v2252 = (v45 - bitcast<f32>(v2251.w));
								let v2253 = (v46 - bitcast<f32>(v2246.x));
								let v2254 = (v47 - bitcast<f32>(v2246.y));
								let v2255 = (bitcast<f32>(v2246.z) + ((v2249 * v2254) - (v2250 * v2253)));
								let v2256 = (bitcast<f32>(v2246.w) + ((v2250 * v2252) - (v2248 * v2254)));
								let v2257 = (bitcast<f32>(v2247.x) + ((v2248 * v2253) - (v2249 * v2252)));
								let v2258 = colliders_[v2245 + 2u];
								var v2259 = 0f;
								var v2260 = 0f;
								var v2261 = 0f;
								if (!(bitcast<f32>(v2258.z) == 0f)) {
									let v2262 = colliders_[v2245 + 19u];
									let v2263 = bitcast<f32>(v2262.z);
									let v2264 = bitcast<f32>(v2262.w);
									let v2265 = colliders_[v2245 + 20u];
									let v2266 = bitcast<f32>(v2265.x);
									let v2267 = (((v2252 * v2263) + (v2253 * v2264)) + (v2254 * v2266));
									let v2268 = bitcast<f32>(v2265.y);
									let v2269 = bitcast<f32>(v2265.z);
									let v2270 = bitcast<f32>(v2265.w);
									let v2271 = (((v2252 * v2268) + (v2253 * v2269)) + (v2254 * v2270));
									let v2272 = colliders_[v2245 + 21u];
									let v2273 = bitcast<f32>(v2272.x);
									let v2274 = bitcast<f32>(v2272.y);
									let v2275 = bitcast<f32>(v2272.z);
									let v2276 = (((v2252 * v2273) + (v2253 * v2274)) + (v2254 * v2275));
									let v2277 = colliders_[v2245 + 2u];
									let v2278 = bitcast<f32>(v2277.w);
									let v2279 = colliders_[v2245];
									let v2280 = ((((v2012 << 12u) | v2011) >> 12u) * 3u);
									let v2281 = v2279.z + v2280;
									let v2282 = pool_[v2281];
									let v2283 = bitcast<f32>(v2282.x);
									let v2284 = bitcast<f32>(v2282.y);
									let v2285 = bitcast<f32>(v2282.z);
									let v2286 = pool_[v2281 + 1u];
									let v2287 = bitcast<f32>(v2286.x);
									let v2288 = bitcast<f32>(v2286.y);
									let v2289 = bitcast<f32>(v2286.z);
									let v2290 = pool_[v2281 + 2u];
									let v2291 = bitcast<f32>(v2290.x);
									let v2292 = bitcast<f32>(v2290.y);
									let v2293 = bitcast<f32>(v2290.z);
									var v2294 = v2283;
									var v2295 = v2284;
									var v2296 = v2285;
									var v2297 = v2287;
									var v2298 = v2288;
									var v2299 = v2289;
									var v2300 = v2291;
									var v2301 = v2292;
									var v2302 = v2293;
									if (!(v2278 == 0f)) {
										let v2303 = colliders_[v2245 + 2u];
										let v2304 = v2303.x + v2280;
										let v2305 = pool_[v2304];
										let v2306 = pool_[v2304 + 1u];
										let v2307 = pool_[v2304 + 2u];
										v2294 = (v2283 - (v2278 * bitcast<f32>(v2305.x)));
										v2295 = (v2284 - (v2278 * bitcast<f32>(v2305.y)));
										v2296 = (v2285 - (v2278 * bitcast<f32>(v2305.z)));
										v2297 = (v2287 - (v2278 * bitcast<f32>(v2306.x)));
										v2298 = (v2288 - (v2278 * bitcast<f32>(v2306.y)));
										v2299 = (v2289 - (v2278 * bitcast<f32>(v2306.z)));
										v2300 = (v2291 - (v2278 * bitcast<f32>(v2307.x)));
										v2301 = (v2292 - (v2278 * bitcast<f32>(v2307.y)));
										v2302 = (v2293 - (v2278 * bitcast<f32>(v2307.z)));
									}
									let v2308 = colliders_[v2245 + 7u];
									let v2309 = colliders_[v2245 + 8u];
									let v2310 = colliders_[v2245 + 9u];
									let v2311 = (((v2267 * bitcast<f32>(v2308.y)) + (v2271 * bitcast<f32>(v2309.x))) + (v2276 * bitcast<f32>(v2309.w)));
									let v2312 = (((v2267 * bitcast<f32>(v2308.z)) + (v2271 * bitcast<f32>(v2309.y))) + (v2276 * bitcast<f32>(v2310.x)));
									let v2313 = (((v2267 * bitcast<f32>(v2308.w)) + (v2271 * bitcast<f32>(v2309.z))) + (v2276 * bitcast<f32>(v2310.y)));
									let v2314 = (v2297 - v2294);
									let v2315 = (v2298 - v2295);
									let v2316 = (v2299 - v2296);
									let v2317 = (v2300 - v2294);
									let v2318 = (v2301 - v2295);
									let v2319 = (v2302 - v2296);
									let v2320 = ((v2315 * v2319) - (v2316 * v2318));
									let v2321 = ((v2316 * v2317) - (v2314 * v2319));
									let v2322 = ((v2314 * v2318) - (v2315 * v2317));
									let v2323 = (v2294 - v2311);
									let v2324 = (v2295 - v2312);
									let v2325 = (v2296 - v2313);
									let v2326 = (v2297 - v2311);
									let v2327 = (v2298 - v2312);
									let v2328 = (v2299 - v2313);
									let v2329 = (v2300 - v2311);
									let v2330 = (v2301 - v2312);
									let v2331 = (v2302 - v2313);
									let v2332 = max(((v2322 * ((v2326 * v2330) - (v2329 * v2327))) + ((v2320 * ((v2327 * v2331) - (v2330 * v2328))) + (v2321 * ((v2329 * v2328) - (v2326 * v2331))))), 1e-30f);
									let v2333 = max(((v2322 * ((v2329 * v2324) - (v2323 * v2330))) + ((v2320 * ((v2330 * v2325) - (v2324 * v2331))) + (v2321 * ((v2323 * v2331) - (v2329 * v2325))))), 1e-30f);
									let v2334 = max(((v2322 * ((v2323 * v2327) - (v2326 * v2324))) + ((v2320 * ((v2324 * v2328) - (v2327 * v2325))) + (v2321 * ((v2326 * v2325) - (v2323 * v2328))))), 1e-30f);
									let v2335 = (1f / (v2334 + (v2332 + v2333)));
									let v2336 = (v2332 * v2335);
									let v2337 = (v2333 * v2335);
									let v2338 = (v2334 * v2335);
									let v2339 = colliders_[v2245 + 2u];
									let v2340 = v2339.x + v2280;
									let v2341 = pool_[v2340];
									let v2342 = pool_[v2340 + 1u];
									let v2343 = pool_[v2340 + 2u];
									let v2344 = ((bitcast<f32>(v2343.x) * v2338) + ((bitcast<f32>(v2341.x) * v2336) + (bitcast<f32>(v2342.x) * v2337)));
									let v2345 = ((bitcast<f32>(v2343.y) * v2338) + ((bitcast<f32>(v2341.y) * v2336) + (bitcast<f32>(v2342.y) * v2337)));
									let v2346 = ((bitcast<f32>(v2343.z) * v2338) + ((bitcast<f32>(v2341.z) * v2336) + (bitcast<f32>(v2342.z) * v2337)));
									let v2347 = colliders_[v2245 + 5u];
									let v2348 = colliders_[v2245 + 6u];
									let v2349 = (((bitcast<f32>(v2347.x) * v2344) + (bitcast<f32>(v2347.w) * v2345)) + (v2346 * bitcast<f32>(v2348.z)));
									let v2350 = (((bitcast<f32>(v2347.y) * v2344) + (bitcast<f32>(v2348.x) * v2345)) + (v2346 * bitcast<f32>(v2348.w)));
									let v2351 = (((bitcast<f32>(v2347.z) * v2344) + (bitcast<f32>(v2348.y) * v2345)) + (v2346 * bitcast<f32>(v2308.x)));
									v2259 = (((v2266 * v2349) + (v2270 * v2350)) + (v2275 * v2351));
									v2260 = (((v2264 * v2349) + (v2269 * v2350)) + (v2274 * v2351));
									v2261 = (((v2263 * v2349) + (v2268 * v2350)) + (v2273 * v2351));
								}
								v2242 = (v2257 + v2259);
								v2243 = (v2256 + v2260);
								v2244 = (v2255 + v2261);
							}
							let v2352 = (v53 - v2244);
							let v2353 = (v54 - v2243);
							let v2354 = (v55 - v2242);
							var v2355 = (-1f);
							if v2241 {
								let v2356 = v1965 + v2011 * 27u;
								let v2357 = colliders_[v2356 + 24u];
								v2355 = bitcast<f32>(v2357.x);
							}
							let v2358 = (((v2002 * v2352) + (v2004 * v2353)) + (v2006 * v2354));
							var v2359 = f32();
							var v2360 = f32();
							var v2361 = f32();
							var v2362 = true;
							if (!(v2355 < 0f)) {
								let v2363 = ((v2352 - (v2002 * v2358)) * 0.3f);
								let v2364 = ((v2353 - (v2004 * v2358)) * 0.3f);
								let v2365 = ((v2354 - (v2006 * v2358)) * 0.3f);
								let v2366 = (max(v2020, 0f) * v2355);
								let v2367 = ((v2365 * v2365) + ((v2363 * v2363) + (v2364 * v2364)));
								var v2368 = v2365;
								var v2369 = v2364;
								var v2370 = v2363;
								if (v2367 > (v2366 * v2366)) {
									let v2371 = (v2366 * inverseSqrt(v2367));
									v2368 = (v2365 * v2371);
									v2369 = (v2364 * v2371);
									v2370 = (v2363 * v2371);
								}
								v2359 = v2368;
								v2360 = v2369;
								v2361 = v2370;
								v2362 = false;
							}
							var v2372 = v2361;
							var v2373 = v2360;
							var v2374 = v2359;
							if v2362 {
								let v2375 = min(((v460 * ((v2010 * v2013) * (v1987 + (sqrt((((v2352 * v2352) + (v2353 * v2353)) + (v2354 * v2354))) * 0.003f)))) / v38), 0.3f);
								v2372 = (v2352 * v2375);
								v2373 = (v2353 * v2375);
								v2374 = (v2354 * v2375);
							}
							var v2376 = 0f;
							if v2241 {
								let v2377 = v1965 + v2011 * 27u;
								let v2378 = colliders_[v2377 + 24u];
								v2376 = select(v2013, 0f, (v2378.w == 4294967295u));
							}
							let v2379 = (v2358 * (v2376 * (-0.02f)));
							let v2380 = ((v2002 * v2379) - v2372);
							let v2381 = ((v2004 * v2379) - v2373);
							let v2382 = ((v2006 * v2379) - v2374);
							let v2383 = (v2015 + v2380);
							let v2384 = (v2016 + v2381);
							let v2385 = (v2017 + v2382);
							let v2386 = bitcast<f32>(materials_[v57 + 1u].x);
							let v2387 = (v2386 * ((v2002 * v2020) + v2380));
							let v2388 = (v2386 * ((v2004 * v2020) + v2381));
							let v2389 = (v2386 * ((v2006 * v2020) + v2382));
							if v2241 {
								let v2390 = v1965 + v2011 * 27u;
								let v2391 = colliders_[v2390 + 24u];
								let v2392 = bitcast<f32>(v2391.z);
								if (!(v2392 == 0f)) {
									if (!(((v2389 * v2389) + ((v2387 * v2387) + (v2388 * v2388))) == 0f)) {
										let v2393 = colliders_[v2390 + 21u];
										let v2394 = colliders_[v2390 + 22u];
										let v2395 = (v45 - bitcast<f32>(v2393.w));
										let v2396 = (v46 - bitcast<f32>(v2394.x));
										let v2397 = (v47 - bitcast<f32>(v2394.y));
										let v2398 = (1f / v2392);
										let v2399 = (v2398 * ((v2388 * v2397) - (v2389 * v2396)));
										let v2400 = (v2398 * ((v2389 * v2395) - (v2387 * v2397)));
										let v2401 = (v2398 * ((v2387 * v2396) - (v2388 * v2395)));
										let v2402 = v1966 * 2u + v2011 * 31u;
										let v2403 = wide_from_float(min(max((v2387 * (-16777216f)), (-1e+15f)), 1e+15f));
										let v2404 = u32(atomicAdd(&impulse_sums_[v2402 * 2u], i32(v2403.x)));
										let v2405 = (u32((v2404 > (v2403.x ^ 4294967295u))) + vec2u(v2403.y >> 0u, 0u).x);
										if (v2405 != 0u) {
											atomicAdd(&impulse_sums_[v2402 * 2u + 1u], i32(v2405));
										}
										let v2406 = wide_from_float(min(max((v2388 * (-16777216f)), (-1e+15f)), 1e+15f));
										let v2407 = u32(atomicAdd(&impulse_sums_[v2402 * 2u + 2u], i32(v2406.x)));
										let v2408 = (u32((v2407 > (v2406.x ^ 4294967295u))) + vec2u(v2406.y >> 0u, 0u).x);
										if (v2408 != 0u) {
											atomicAdd(&impulse_sums_[v2402 * 2u + 3u], i32(v2408));
										}
										let v2409 = wide_from_float(min(max((v2389 * (-16777216f)), (-1e+15f)), 1e+15f));
										let v2410 = u32(atomicAdd(&impulse_sums_[v2402 * 2u + 4u], i32(v2409.x)));
										let v2411 = (u32((v2410 > (v2409.x ^ 4294967295u))) + vec2u(v2409.y >> 0u, 0u).x);
										if (v2411 != 0u) {
											atomicAdd(&impulse_sums_[v2402 * 2u + 5u], i32(v2411));
										}
										let v2412 = wide_from_float(min(max((v2399 * 16777216f), (-1e+15f)), 1e+15f));
										let v2413 = u32(atomicAdd(&impulse_sums_[v2402 * 2u + 6u], i32(v2412.x)));
										let v2414 = (u32((v2413 > (v2412.x ^ 4294967295u))) + vec2u(v2412.y >> 0u, 0u).x);
										if (v2414 != 0u) {
											atomicAdd(&impulse_sums_[v2402 * 2u + 7u], i32(v2414));
										}
										let v2415 = wide_from_float(min(max((v2400 * 16777216f), (-1e+15f)), 1e+15f));
										let v2416 = u32(atomicAdd(&impulse_sums_[v2402 * 2u + 8u], i32(v2415.x)));
										let v2417 = (u32((v2416 > (v2415.x ^ 4294967295u))) + vec2u(v2415.y >> 0u, 0u).x);
										if (v2417 != 0u) {
											atomicAdd(&impulse_sums_[v2402 * 2u + 9u], i32(v2417));
										}
										let v2418 = wide_from_float(min(max((v2401 * 16777216f), (-1e+15f)), 1e+15f));
										let v2419 = u32(atomicAdd(&impulse_sums_[v2402 * 2u + 10u], i32(v2418.x)));
										let v2420 = (u32((v2419 > (v2418.x ^ 4294967295u))) + vec2u(v2418.y >> 0u, 0u).x);
										if (v2420 != 0u) {
											atomicAdd(&impulse_sums_[v2402 * 2u + 11u], i32(v2420));
										}
									}
								}
							}
							if (v2376 > 0f) {
								let v2421 = (v2376 * bitcast<f32>(materials_[v57 + 1u].x));
								let v2422 = v1965 + v2011 * 27u;
								let v2423 = colliders_[v2422 + 24u];
								if (v2423.w != 4294967295u) {
									let v2424 = v1988 * 2u + v2423.w * 77u;
									let v2425 = bodies_[v2424 + 4u];
									let v2426 = bodies_[v2424 + 5u];
									let v2427 = (v45 - bitcast<f32>(v2425.y));
									let v2428 = (v46 - bitcast<f32>(v2426.x));
									let v2429 = (v47 - bitcast<f32>(v2426.y));
									let v2430 = ((v2006 * v2428) - (v2004 * v2429));
									let v2431 = ((v2002 * v2429) - (v2006 * v2427));
									let v2432 = ((v2004 * v2427) - (v2002 * v2428));
									let v2433 = bodies_[v2424 + 66u];
									let v2434 = bodies_[v2424 + 67u];
									let v2435 = bodies_[v2424 + 68u];
									let v2436 = bodies_[v2424 + 69u];
									let v2437 = bodies_[v2424 + 70u];
									let v2438 = ((v2430 * (((bitcast<f32>(v2433.y) * v2430) + (v2431 * bitcast<f32>(v2435.x))) + (v2432 * bitcast<f32>(v2436.y)))) + (v2431 * (((bitcast<f32>(v2434.x) * v2430) + (v2431 * bitcast<f32>(v2435.y))) + (v2432 * bitcast<f32>(v2437.x)))));
									let v2439 = v1966 * 2u + v2011 * 31u;
									let v2440 = ((v2421 * (bitcast<f32>(v2433.x) + (v2438 + (v2432 * (((v2430 * bitcast<f32>(v2434.y)) + (v2431 * bitcast<f32>(v2436.x))) + (v2432 * bitcast<f32>(v2437.y))))))) * 16777216f);
									let v2441 = wide_from_float(min(max(v2440, (-1e+15f)), 1e+15f));
									let v2442 = u32(atomicAdd(&impulse_sums_[v2439 * 2u + 12u], i32(v2441.x)));
									let v2443 = (u32((v2442 > (v2441.x ^ 4294967295u))) + vec2u(v2441.y >> 0u, 0u).x);
									if (v2443 != 0u) {
										atomicAdd(&impulse_sums_[v2439 * 2u + 13u], i32(v2443));
									}
									let v2444 = wide_from_float(min(max((v2421 * 16777216f), (-1e+15f)), 1e+15f));
									let v2445 = u32(atomicAdd(&impulse_sums_[v2439 * 2u + 14u], i32(v2444.x)));
									let v2446 = (u32((v2445 > (v2444.x ^ 4294967295u))) + vec2u(v2444.y >> 0u, 0u).x);
									if (v2446 != 0u) {
										atomicAdd(&impulse_sums_[v2439 * 2u + 15u], i32(v2446));
									}
								}
							}
							v2103 = v2385;
							v2104 = v2384;
							v2105 = v2383;
						}
						let v2447 = (v1996 + 1u);
						let v2448 = stack[102u];
						if (v2447 >= v2448) {
							v1993 = v2103;
							v1994 = v2104;
							v1995 = v2105;
							break;
						}
						else {
							v1989 = v2447;
							v1990 = v2103;
							v1991 = v2104;
							v1992 = v2105;
							continue;
						}
					}
					v1956 = v1993;
					v1957 = v1994;
					v1958 = v1995;
				}
				let v2449 = (v53 + (v465 + v1958));
				let v2450 = (v54 + (v466 + v1957));
				let v2451 = (v55 + (v467 + v1956));
				var v2452 = v2451;
				var v2453 = v2450;
				var v2454 = v2449;
				if (!select(v376, true, v573)) {
					let v2455 = contacts_[v449 + 1u];
					let v2456 = bitcast<f32>(v2455.x);
					let v2457 = bitcast<f32>(v2455.y);
					let v2458 = bitcast<f32>(v2455.z);
					let v2459 = contacts_[v449];
					let v2460 = (((v2456 * bitcast<f32>(v2459.x)) + (v2457 * bitcast<f32>(v2459.y))) + (v2458 * bitcast<f32>(v2459.z)));
					var v2461 = v2449;
					var v2462 = v2450;
					var v2463 = v2451;
					if (v2460 < 0f) {
						let v2464 = (((v2456 * v2456) + (v2457 * v2457)) + (v2458 * v2458));
						var v2465 = v2451;
						var v2466 = v2450;
						var v2467 = v2449;
						if ((v2460 * v2460) > (v2464 * 0.85f)) {
							let v2468 = bitcast<f32>(materials_[v57 + 1u].x);
							let v2469 = (min(max((((v38 * v2464) + (-0.85f)) * 3f), 0f), 1f) * 0.4f);
							let v2470 = contacts_[v449 + 1u];
							let v2471 = (v2470.w & 4095u);
							let v2472 = signature_[13u].x;
							let v2473 = v2472 + v2471 * 27u;
							let v2474 = colliders_[v2473 + 22u];
							let v2475 = colliders_[v2473 + 23u];
							let v2476 = bitcast<f32>(v2475.y);
							let v2477 = bitcast<f32>(v2475.z);
							let v2478 = bitcast<f32>(v2475.w);
							let v2479 = colliders_[v2473 + 21u];
							let v2480 = (v45 - bitcast<f32>(v2479.w));
							let v2481 = (v46 - bitcast<f32>(v2474.x));
							let v2482 = (v47 - bitcast<f32>(v2474.y));
							let v2483 = (bitcast<f32>(v2474.z) + ((v2477 * v2482) - (v2478 * v2481)));
							let v2484 = (bitcast<f32>(v2474.w) + ((v2478 * v2480) - (v2476 * v2482)));
							let v2485 = (bitcast<f32>(v2475.x) + ((v2476 * v2481) - (v2477 * v2480)));
							let v2486 = colliders_[v2473 + 2u];
							var v2487 = 0f;
							var v2488 = 0f;
							var v2489 = 0f;
							if (!(bitcast<f32>(v2486.z) == 0f)) {
								let v2490 = colliders_[v2473 + 19u];
								let v2491 = bitcast<f32>(v2490.z);
								let v2492 = bitcast<f32>(v2490.w);
								let v2493 = colliders_[v2473 + 20u];
								let v2494 = bitcast<f32>(v2493.x);
								let v2495 = (((v2480 * v2491) + (v2481 * v2492)) + (v2482 * v2494));
								let v2496 = bitcast<f32>(v2493.y);
								let v2497 = bitcast<f32>(v2493.z);
								let v2498 = bitcast<f32>(v2493.w);
								let v2499 = (((v2480 * v2496) + (v2481 * v2497)) + (v2482 * v2498));
								let v2500 = colliders_[v2473 + 21u];
								let v2501 = bitcast<f32>(v2500.x);
								let v2502 = bitcast<f32>(v2500.y);
								let v2503 = bitcast<f32>(v2500.z);
								let v2504 = (((v2480 * v2501) + (v2481 * v2502)) + (v2482 * v2503));
								let v2505 = colliders_[v2473 + 2u];
								let v2506 = bitcast<f32>(v2505.w);
								let v2507 = colliders_[v2473];
								let v2508 = ((v2470.w >> 12u) * 3u);
								let v2509 = v2507.z + v2508;
								let v2510 = pool_[v2509];
								let v2511 = bitcast<f32>(v2510.x);
								let v2512 = bitcast<f32>(v2510.y);
								let v2513 = bitcast<f32>(v2510.z);
								let v2514 = pool_[v2509 + 1u];
								let v2515 = bitcast<f32>(v2514.x);
								let v2516 = bitcast<f32>(v2514.y);
								let v2517 = bitcast<f32>(v2514.z);
								let v2518 = pool_[v2509 + 2u];
								let v2519 = bitcast<f32>(v2518.x);
								let v2520 = bitcast<f32>(v2518.y);
								let v2521 = bitcast<f32>(v2518.z);
								var v2522 = v2511;
								var v2523 = v2512;
								var v2524 = v2513;
								var v2525 = v2515;
								var v2526 = v2516;
								var v2527 = v2517;
								var v2528 = v2519;
								var v2529 = v2520;
								var v2530 = v2521;
								if (!(v2506 == 0f)) {
									let v2531 = colliders_[v2473 + 2u];
									let v2532 = v2531.x + v2508;
									let v2533 = pool_[v2532];
									let v2534 = pool_[v2532 + 1u];
									let v2535 = pool_[v2532 + 2u];
									v2522 = (v2511 - (v2506 * bitcast<f32>(v2533.x)));
									v2523 = (v2512 - (v2506 * bitcast<f32>(v2533.y)));
									v2524 = (v2513 - (v2506 * bitcast<f32>(v2533.z)));
									v2525 = (v2515 - (v2506 * bitcast<f32>(v2534.x)));
									v2526 = (v2516 - (v2506 * bitcast<f32>(v2534.y)));
									v2527 = (v2517 - (v2506 * bitcast<f32>(v2534.z)));
									v2528 = (v2519 - (v2506 * bitcast<f32>(v2535.x)));
									v2529 = (v2520 - (v2506 * bitcast<f32>(v2535.y)));
									v2530 = (v2521 - (v2506 * bitcast<f32>(v2535.z)));
								}
								let v2536 = colliders_[v2473 + 7u];
								let v2537 = colliders_[v2473 + 8u];
								let v2538 = colliders_[v2473 + 9u];
								let v2539 = (((v2495 * bitcast<f32>(v2536.y)) + (v2499 * bitcast<f32>(v2537.x))) + (v2504 * bitcast<f32>(v2537.w)));
								let v2540 = (((v2495 * bitcast<f32>(v2536.z)) + (v2499 * bitcast<f32>(v2537.y))) + (v2504 * bitcast<f32>(v2538.x)));
								let v2541 = (((v2495 * bitcast<f32>(v2536.w)) + (v2499 * bitcast<f32>(v2537.z))) + (v2504 * bitcast<f32>(v2538.y)));
								let v2542 = (v2525 - v2522);
								let v2543 = (v2526 - v2523);
								let v2544 = (v2527 - v2524);
								let v2545 = (v2528 - v2522);
								let v2546 = (v2529 - v2523);
								let v2547 = (v2530 - v2524);
								let v2548 = ((v2543 * v2547) - (v2544 * v2546));
								let v2549 = ((v2544 * v2545) - (v2542 * v2547));
								let v2550 = ((v2542 * v2546) - (v2543 * v2545));
								let v2551 = (v2522 - v2539);
								let v2552 = (v2523 - v2540);
								let v2553 = (v2524 - v2541);
								let v2554 = (v2525 - v2539);
								let v2555 = (v2526 - v2540);
								let v2556 = (v2527 - v2541);
								let v2557 = (v2528 - v2539);
								let v2558 = (v2529 - v2540);
								let v2559 = (v2530 - v2541);
								let v2560 = max(((v2550 * ((v2554 * v2558) - (v2557 * v2555))) + ((v2548 * ((v2555 * v2559) - (v2558 * v2556))) + (v2549 * ((v2557 * v2556) - (v2554 * v2559))))), 1e-30f);
								let v2561 = max(((v2550 * ((v2557 * v2552) - (v2551 * v2558))) + ((v2548 * ((v2558 * v2553) - (v2552 * v2559))) + (v2549 * ((v2551 * v2559) - (v2557 * v2553))))), 1e-30f);
								let v2562 = max(((v2550 * ((v2551 * v2555) - (v2554 * v2552))) + ((v2548 * ((v2552 * v2556) - (v2555 * v2553))) + (v2549 * ((v2554 * v2553) - (v2551 * v2556))))), 1e-30f);
								let v2563 = (1f / (v2562 + (v2560 + v2561)));
								let v2564 = (v2560 * v2563);
								let v2565 = (v2561 * v2563);
								let v2566 = (v2562 * v2563);
								let v2567 = colliders_[v2473 + 2u];
								let v2568 = v2567.x + v2508;
								let v2569 = pool_[v2568];
								let v2570 = pool_[v2568 + 1u];
								let v2571 = pool_[v2568 + 2u];
								let v2572 = ((bitcast<f32>(v2571.x) * v2566) + ((bitcast<f32>(v2569.x) * v2564) + (bitcast<f32>(v2570.x) * v2565)));
								let v2573 = ((bitcast<f32>(v2571.y) * v2566) + ((bitcast<f32>(v2569.y) * v2564) + (bitcast<f32>(v2570.y) * v2565)));
								let v2574 = ((bitcast<f32>(v2571.z) * v2566) + ((bitcast<f32>(v2569.z) * v2564) + (bitcast<f32>(v2570.z) * v2565)));
								let v2575 = colliders_[v2473 + 5u];
								let v2576 = colliders_[v2473 + 6u];
								let v2577 = (((bitcast<f32>(v2575.x) * v2572) + (bitcast<f32>(v2575.w) * v2573)) + (v2574 * bitcast<f32>(v2576.z)));
								let v2578 = (((bitcast<f32>(v2575.y) * v2572) + (bitcast<f32>(v2576.x) * v2573)) + (v2574 * bitcast<f32>(v2576.w)));
								let v2579 = (((bitcast<f32>(v2575.z) * v2572) + (bitcast<f32>(v2576.y) * v2573)) + (v2574 * bitcast<f32>(v2536.x)));
								v2487 = (((v2494 * v2577) + (v2498 * v2578)) + (v2503 * v2579));
								v2488 = (((v2492 * v2577) + (v2497 * v2578)) + (v2502 * v2579));
								v2489 = (((v2491 * v2577) + (v2496 * v2578)) + (v2501 * v2579));
							}
							let v2580 = (v2469 * ((v2483 + v2489) - v2449));
							let v2581 = (v2469 * ((v2484 + v2488) - v2450));
							let v2582 = (v2469 * ((v2485 + v2487) - v2451));
							let v2583 = (v2468 * v2580);
							let v2584 = (v2468 * v2581);
							let v2585 = (v2468 * v2582);
							let v2586 = colliders_[v2473 + 24u];
							let v2587 = bitcast<f32>(v2586.z);
							if (!(v2587 == 0f)) {
								if (!((((v2583 * v2583) + (v2584 * v2584)) + (v2585 * v2585)) == 0f)) {
									let v2588 = (1f / v2587);
									let v2589 = (v2588 * ((v2482 * v2584) - (v2481 * v2585)));
									let v2590 = (v2588 * ((v2480 * v2585) - (v2482 * v2583)));
									let v2591 = (v2588 * ((v2481 * v2583) - (v2480 * v2584)));
									let v2592 = signature_[15u].x;
									let v2593 = v2592 * 2u + v2471 * 31u;
									let v2594 = wide_from_float(min(max((v2583 * (-16777216f)), (-1e+15f)), 1e+15f));
									let v2595 = u32(atomicAdd(&impulse_sums_[v2593 * 2u], i32(v2594.x)));
									let v2596 = (u32((v2595 > (v2594.x ^ 4294967295u))) + vec2u(v2594.y >> 0u, 0u).x);
									if (v2596 != 0u) {
										atomicAdd(&impulse_sums_[v2593 * 2u + 1u], i32(v2596));
									}
									let v2597 = wide_from_float(min(max((v2584 * (-16777216f)), (-1e+15f)), 1e+15f));
									let v2598 = u32(atomicAdd(&impulse_sums_[v2593 * 2u + 2u], i32(v2597.x)));
									let v2599 = (u32((v2598 > (v2597.x ^ 4294967295u))) + vec2u(v2597.y >> 0u, 0u).x);
									if (v2599 != 0u) {
										atomicAdd(&impulse_sums_[v2593 * 2u + 3u], i32(v2599));
									}
									let v2600 = wide_from_float(min(max((v2585 * (-16777216f)), (-1e+15f)), 1e+15f));
									let v2601 = u32(atomicAdd(&impulse_sums_[v2593 * 2u + 4u], i32(v2600.x)));
									let v2602 = (u32((v2601 > (v2600.x ^ 4294967295u))) + vec2u(v2600.y >> 0u, 0u).x);
									if (v2602 != 0u) {
										atomicAdd(&impulse_sums_[v2593 * 2u + 5u], i32(v2602));
									}
									let v2603 = wide_from_float(min(max((v2589 * 16777216f), (-1e+15f)), 1e+15f));
									let v2604 = u32(atomicAdd(&impulse_sums_[v2593 * 2u + 6u], i32(v2603.x)));
									let v2605 = (u32((v2604 > (v2603.x ^ 4294967295u))) + vec2u(v2603.y >> 0u, 0u).x);
									if (v2605 != 0u) {
										atomicAdd(&impulse_sums_[v2593 * 2u + 7u], i32(v2605));
									}
									let v2606 = wide_from_float(min(max((v2590 * 16777216f), (-1e+15f)), 1e+15f));
									let v2607 = u32(atomicAdd(&impulse_sums_[v2593 * 2u + 8u], i32(v2606.x)));
									let v2608 = (u32((v2607 > (v2606.x ^ 4294967295u))) + vec2u(v2606.y >> 0u, 0u).x);
									if (v2608 != 0u) {
										atomicAdd(&impulse_sums_[v2593 * 2u + 9u], i32(v2608));
									}
									let v2609 = wide_from_float(min(max((v2591 * 16777216f), (-1e+15f)), 1e+15f));
									let v2610 = u32(atomicAdd(&impulse_sums_[v2593 * 2u + 10u], i32(v2609.x)));
									let v2611 = (u32((v2610 > (v2609.x ^ 4294967295u))) + vec2u(v2609.y >> 0u, 0u).x);
									if (v2611 != 0u) {
										atomicAdd(&impulse_sums_[v2593 * 2u + 11u], i32(v2611));
									}
								}
							}
							v2465 = (v2451 + v2582);
							v2466 = (v2450 + v2581);
							v2467 = (v2449 + v2580);
						}
						v2461 = v2467;
						v2462 = v2466;
						v2463 = v2465;
					}
					let v2612 = stack[102u];
					var v2613 = v2463;
					var v2614 = v2462;
					var v2615 = v2461;
					if (v2612 > 1u) {
						let v2616 = (v37 * 2.4f);
						let v2617 = stack[109u];
						let v2618 = ((v2617 & 2097152u) != 0u);
						var v2619 = 1u;
						var v2620 = false;
						var v2621 = bool();
						loop {
							let v2622 = v2619;
							let v2623 = v2620;
							let v2624 = v2622 * 2u;
							let v2625 = stack[v2624 * 4u + 103u];
							let v2626 = bitcast<f32>(v2625);
							let v2627 = stack[v2624 * 4u + 104u];
							let v2628 = bitcast<f32>(v2627);
							let v2629 = stack[v2624 * 4u + 105u];
							let v2630 = bitcast<f32>(v2629);
							let v2631 = stack[v2624 * 4u + 109u];
							let v2632 = ((v2631 & 2097152u) == 0u);
							let v2633 = stack[v2624 * 4u + 108u];
							let v2634 = (v2633 == 4294967295u);
							let v2635 = ((v2631 & 1048576u) != 0u);
							var v2636 = 0u;
							var v2637 = v2623;
							var v2638 = bool();
							loop {
								let v2639 = v2636;
								let v2640 = v2637;
								let v2641 = v2639 * 2u;
								let v2642 = stack[v2641 * 4u + 103u];
								let v2643 = stack[v2641 * 4u + 104u];
								let v2644 = stack[v2641 * 4u + 105u];
								let v2645 = (((v2626 * bitcast<f32>(v2642)) + (v2628 * bitcast<f32>(v2643))) + (v2630 * bitcast<f32>(v2644)));
								var v2646 = true;
								if (v2645 <= (-0.999f)) {
									let v2647 = stack[v2624 * 4u + 106u];
									let v2648 = stack[v2641 * 4u + 106u];
									v2646 = (!((bitcast<f32>(v2647) + bitcast<f32>(v2648)) > v2616));
								}
								var v2649 = true;
								if v2632 {
									let v2650 = stack[v2641 * 4u + 109u];
									v2649 = select(v2618, true, ((v2650 & 2097152u) != 0u));
								}
								let v2651 = stack[v2641 * 4u + 108u];
								var v2652 = false;
								if (!((v2633 == v2651) & v2649)) {
									let v2653 = ((v2645 >= 0.999f) & (v2634 | (v2651 == 4294967295u)));
									var v2654 = (!v2653);
									if (!select(v2635, true, v2653)) {
										let v2655 = stack[v2641 * 4u + 109u];
										v2654 = select(((abs(v2645) > 0.1f) & v2646), true, ((v2655 & 1048576u) != 0u));
									}
									v2652 = v2654;
								}
								let v2656 = (v2640 | v2652);
								let v2657 = (v2639 + 1u);
								if (v2657 == v2622) {
									v2638 = v2656;
									break;
								}
								else {
									v2636 = v2657;
									v2637 = v2656;
									continue;
								}
							}
							let v2658 = (v2622 + 1u);
							if (v2658 == v2612) {
								v2621 = v2638;
								break;
							}
							else {
								v2619 = v2658;
								v2620 = v2638;
								continue;
							}
						}
						var v2659 = v2463;
						var v2660 = v2462;
						var v2661 = v2461;
						if v2621 {
							let v2662 = bitcast<f32>(materials_[v57 + 1u].x);
							let v2663 = (signature_[13u].z == 0u);
							var v2664 = f32();
							var v2665 = f32();
							var v2666 = f32();
							var v2667 = f32();
							var v2668 = f32();
							var v2669 = f32();
							var v2670 = v2663;
							if (!v2663) {
								let v2671 = stack[108u];
								var v2672 = f32();
								var v2673 = f32();
								var v2674 = f32();
								var v2675 = f32();
								var v2676 = f32();
								var v2677 = f32();
								var v2678 = true;
								if (v2671 != 4294967295u) {
									let v2679 = signature_[13u].x;
									let v2680 = v2679 + (v2671 & 4095u) * 27u;
									let v2681 = colliders_[v2680 + 22u];
									let v2682 = colliders_[v2680 + 23u];
									let v2683 = bitcast<f32>(v2682.y);
									let v2684 = bitcast<f32>(v2682.z);
									let v2685 = bitcast<f32>(v2682.w);
									let v2686 = colliders_[v2680 + 21u];
									let v2687 = (v45 - bitcast<f32>(v2686.w));
									let v2688 = (v46 - bitcast<f32>(v2681.x));
									let v2689 = (v47 - bitcast<f32>(v2681.y));
									let v2690 = (bitcast<f32>(v2681.z) + ((v2684 * v2689) - (v2685 * v2688)));
									let v2691 = (bitcast<f32>(v2681.w) + ((v2685 * v2687) - (v2683 * v2689)));
									let v2692 = (bitcast<f32>(v2682.x) + ((v2683 * v2688) - (v2684 * v2687)));
									let v2693 = colliders_[v2680 + 2u];
									var v2694 = 0f;
									var v2695 = 0f;
									var v2696 = 0f;
									if (!(bitcast<f32>(v2693.z) == 0f)) {
										let v2697 = colliders_[v2680 + 19u];
										let v2698 = bitcast<f32>(v2697.z);
										let v2699 = bitcast<f32>(v2697.w);
										let v2700 = colliders_[v2680 + 20u];
										let v2701 = bitcast<f32>(v2700.x);
										let v2702 = (((v2687 * v2698) + (v2688 * v2699)) + (v2689 * v2701));
										let v2703 = bitcast<f32>(v2700.y);
										let v2704 = bitcast<f32>(v2700.z);
										let v2705 = bitcast<f32>(v2700.w);
										let v2706 = (((v2687 * v2703) + (v2688 * v2704)) + (v2689 * v2705));
										let v2707 = colliders_[v2680 + 21u];
										let v2708 = bitcast<f32>(v2707.x);
										let v2709 = bitcast<f32>(v2707.y);
										let v2710 = bitcast<f32>(v2707.z);
										let v2711 = (((v2687 * v2708) + (v2688 * v2709)) + (v2689 * v2710));
										let v2712 = colliders_[v2680 + 2u];
										let v2713 = bitcast<f32>(v2712.w);
										let v2714 = colliders_[v2680];
										let v2715 = (((v2671 | (v2617 << 12u)) >> 12u) * 3u);
										let v2716 = v2714.z + v2715;
										let v2717 = pool_[v2716];
										let v2718 = bitcast<f32>(v2717.x);
										let v2719 = bitcast<f32>(v2717.y);
										let v2720 = bitcast<f32>(v2717.z);
										let v2721 = pool_[v2716 + 1u];
										let v2722 = bitcast<f32>(v2721.x);
										let v2723 = bitcast<f32>(v2721.y);
										let v2724 = bitcast<f32>(v2721.z);
										let v2725 = pool_[v2716 + 2u];
										let v2726 = bitcast<f32>(v2725.x);
										let v2727 = bitcast<f32>(v2725.y);
										let v2728 = bitcast<f32>(v2725.z);
										var v2729 = v2718;
										var v2730 = v2719;
										var v2731 = v2720;
										var v2732 = v2722;
										var v2733 = v2723;
										var v2734 = v2724;
										var v2735 = v2726;
										var v2736 = v2727;
										var v2737 = v2728;
										if (!(v2713 == 0f)) {
											let v2738 = colliders_[v2680 + 2u];
											let v2739 = v2738.x + v2715;
											let v2740 = pool_[v2739];
											let v2741 = pool_[v2739 + 1u];
											let v2742 = pool_[v2739 + 2u];
											v2729 = (v2718 - (v2713 * bitcast<f32>(v2740.x)));
											v2730 = (v2719 - (v2713 * bitcast<f32>(v2740.y)));
											v2731 = (v2720 - (v2713 * bitcast<f32>(v2740.z)));
											v2732 = (v2722 - (v2713 * bitcast<f32>(v2741.x)));
											v2733 = (v2723 - (v2713 * bitcast<f32>(v2741.y)));
											v2734 = (v2724 - (v2713 * bitcast<f32>(v2741.z)));
											v2735 = (v2726 - (v2713 * bitcast<f32>(v2742.x)));
											v2736 = (v2727 - (v2713 * bitcast<f32>(v2742.y)));
											v2737 = (v2728 - (v2713 * bitcast<f32>(v2742.z)));
										}
										let v2743 = colliders_[v2680 + 7u];
										let v2744 = colliders_[v2680 + 8u];
										let v2745 = colliders_[v2680 + 9u];
										let v2746 = (((v2702 * bitcast<f32>(v2743.y)) + (v2706 * bitcast<f32>(v2744.x))) + (v2711 * bitcast<f32>(v2744.w)));
										let v2747 = (((v2702 * bitcast<f32>(v2743.z)) + (v2706 * bitcast<f32>(v2744.y))) + (v2711 * bitcast<f32>(v2745.x)));
										let v2748 = (((v2702 * bitcast<f32>(v2743.w)) + (v2706 * bitcast<f32>(v2744.z))) + (v2711 * bitcast<f32>(v2745.y)));
										let v2749 = (v2732 - v2729);
										let v2750 = (v2733 - v2730);
										let v2751 = (v2734 - v2731);
										let v2752 = (v2735 - v2729);
										let v2753 = (v2736 - v2730);
										let v2754 = (v2737 - v2731);
										let v2755 = ((v2750 * v2754) - (v2751 * v2753));
										let v2756 = ((v2751 * v2752) - (v2749 * v2754));
										let v2757 = ((v2749 * v2753) - (v2750 * v2752));
										let v2758 = (v2729 - v2746);
										let v2759 = (v2730 - v2747);
										let v2760 = (v2731 - v2748);
										let v2761 = (v2732 - v2746);
										let v2762 = (v2733 - v2747);
										let v2763 = (v2734 - v2748);
										let v2764 = (v2735 - v2746);
										let v2765 = (v2736 - v2747);
										let v2766 = (v2737 - v2748);
										let v2767 = max(((v2757 * ((v2761 * v2765) - (v2764 * v2762))) + ((v2755 * ((v2762 * v2766) - (v2765 * v2763))) + (v2756 * ((v2764 * v2763) - (v2761 * v2766))))), 1e-30f);
										let v2768 = max(((v2757 * ((v2764 * v2759) - (v2758 * v2765))) + ((v2755 * ((v2765 * v2760) - (v2759 * v2766))) + (v2756 * ((v2758 * v2766) - (v2764 * v2760))))), 1e-30f);
										let v2769 = max(((v2757 * ((v2758 * v2762) - (v2761 * v2759))) + ((v2755 * ((v2759 * v2763) - (v2762 * v2760))) + (v2756 * ((v2761 * v2760) - (v2758 * v2763))))), 1e-30f);
										let v2770 = (1f / (v2769 + (v2767 + v2768)));
										let v2771 = (v2767 * v2770);
										let v2772 = (v2768 * v2770);
										let v2773 = (v2769 * v2770);
										let v2774 = colliders_[v2680 + 2u];
										let v2775 = v2774.x + v2715;
										let v2776 = pool_[v2775];
										let v2777 = pool_[v2775 + 1u];
										let v2778 = pool_[v2775 + 2u];
										let v2779 = ((bitcast<f32>(v2778.x) * v2773) + ((bitcast<f32>(v2776.x) * v2771) + (bitcast<f32>(v2777.x) * v2772)));
										let v2780 = ((bitcast<f32>(v2778.y) * v2773) + ((bitcast<f32>(v2776.y) * v2771) + (bitcast<f32>(v2777.y) * v2772)));
										let v2781 = ((bitcast<f32>(v2778.z) * v2773) + ((bitcast<f32>(v2776.z) * v2771) + (bitcast<f32>(v2777.z) * v2772)));
										let v2782 = colliders_[v2680 + 5u];
										let v2783 = colliders_[v2680 + 6u];
										let v2784 = (((bitcast<f32>(v2782.x) * v2779) + (bitcast<f32>(v2782.w) * v2780)) + (v2781 * bitcast<f32>(v2783.z)));
										let v2785 = (((bitcast<f32>(v2782.y) * v2779) + (bitcast<f32>(v2783.x) * v2780)) + (v2781 * bitcast<f32>(v2783.w)));
										let v2786 = (((bitcast<f32>(v2782.z) * v2779) + (bitcast<f32>(v2783.y) * v2780)) + (v2781 * bitcast<f32>(v2743.x)));
										v2694 = (((v2701 * v2784) + (v2705 * v2785)) + (v2710 * v2786));
										v2695 = (((v2699 * v2784) + (v2704 * v2785)) + (v2709 * v2786));
										v2696 = (((v2698 * v2784) + (v2703 * v2785)) + (v2708 * v2786));
									}
									let v2787 = bitcast<f32>(signature_[6u].z);
									let v2788 = bitcast<f32>(signature_[6u].w);
									let v2789 = bitcast<f32>(signature_[7u].x);
									let v2790 = bitcast<f32>(signature_[5u].w);
									let v2791 = bitcast<f32>(signature_[6u].x);
									let v2792 = bitcast<f32>(signature_[6u].y);
									let v2793 = (v460 + bitcast<f32>(signature_[1u].y));
									let v2794 = (v45 - (bitcast<f32>(signature_[5u].x) - (v2793 * v2790)));
									let v2795 = (v46 - (bitcast<f32>(signature_[5u].y) - (v2793 * v2791)));
									let v2796 = (v47 - (bitcast<f32>(signature_[5u].z) - (v2793 * v2792)));
									v2672 = (v2692 + v2694);
									v2673 = (v2691 + v2695);
									v2674 = (v2690 + v2696);
									v2675 = (v2790 + ((v2788 * v2796) - (v2789 * v2795)));
									v2676 = (v2791 + ((v2789 * v2794) - (v2787 * v2796)));
									v2677 = (v2792 + ((v2787 * v2795) - (v2788 * v2794)));
									v2678 = false;
								}
								v2664 = v2672;
								v2665 = v2673;
								v2666 = v2674;
								v2667 = v2675;
								v2668 = v2676;
								v2669 = v2677;
								v2670 = v2678;
							}
							var v2797 = v2669;
							var v2798 = v2668;
							var v2799 = v2667;
							var v2800 = v2666;
							var v2801 = v2665;
							var v2802 = v2664;
							if v2670 {
								let v2803 = (v460 + bitcast<f32>(signature_[1u].y));
								let v2804 = bitcast<f32>(signature_[6u].z);
								let v2805 = bitcast<f32>(signature_[6u].w);
								let v2806 = bitcast<f32>(signature_[7u].x);
								let v2807 = bitcast<f32>(signature_[5u].w);
								let v2808 = bitcast<f32>(signature_[6u].x);
								let v2809 = bitcast<f32>(signature_[6u].y);
								let v2810 = (v45 - (bitcast<f32>(signature_[5u].x) - (v2803 * v2807)));
								let v2811 = (v46 - (bitcast<f32>(signature_[5u].y) - (v2803 * v2808)));
								let v2812 = (v47 - (bitcast<f32>(signature_[5u].z) - (v2803 * v2809)));
								let v2813 = (v2807 + ((v2805 * v2812) - (v2806 * v2811)));
								let v2814 = (v2808 + ((v2806 * v2810) - (v2804 * v2812)));
								let v2815 = (v2809 + ((v2804 * v2811) - (v2805 * v2810)));
								v2797 = v2815;
								v2798 = v2814;
								v2799 = v2813;
								v2800 = v2813;
								v2801 = v2814;
								v2802 = v2815;
							}
							let v2816 = (v2461 - v2800);
							let v2817 = (v2462 - v2801);
							let v2818 = (v2463 - v2802);
							let v2819 = signature_[13u].x;
							var v2820 = 0u;
							var v2821 = sqrt((((v2816 * v2816) + (v2817 * v2817)) + (v2818 * v2818)));
							var v2822 = f32();
							loop {
								let v2823 = v2820;
								let v2824 = v2821;
								let v2825 = v2823 * 2u;
								let v2826 = stack[v2825 * 4u + 108u];
								var v2827 = v2797;
								var v2828 = v2798;
								var v2829 = v2799;
								if (!select((v2826 == 4294967295u), true, v2663)) {
									let v2830 = v2819 + (v2826 & 4095u) * 27u;
									let v2831 = colliders_[v2830 + 22u];
									let v2832 = colliders_[v2830 + 23u];
									let v2833 = bitcast<f32>(v2832.y);
									let v2834 = bitcast<f32>(v2832.z);
									let v2835 = bitcast<f32>(v2832.w);
									let v2836 = colliders_[v2830 + 21u];
									let v2837 = (v45 - bitcast<f32>(v2836.w));
									let v2838 = (v46 - bitcast<f32>(v2831.x));
									let v2839 = (v47 - bitcast<f32>(v2831.y));
									let v2840 = (bitcast<f32>(v2831.z) + ((v2834 * v2839) - (v2835 * v2838)));
									let v2841 = (bitcast<f32>(v2831.w) + ((v2835 * v2837) - (v2833 * v2839)));
									let v2842 = (bitcast<f32>(v2832.x) + ((v2833 * v2838) - (v2834 * v2837)));
									let v2843 = colliders_[v2830 + 2u];
									var v2844 = 0f;
									var v2845 = 0f;
									var v2846 = 0f;
									if (!(bitcast<f32>(v2843.z) == 0f)) {
										let v2847 = stack[v2825 * 4u + 109u];
										let v2848 = colliders_[v2830 + 19u];
										let v2849 = bitcast<f32>(v2848.z);
										let v2850 = bitcast<f32>(v2848.w);
										let v2851 = colliders_[v2830 + 20u];
										let v2852 = bitcast<f32>(v2851.x);
										let v2853 = (((v2837 * v2849) + (v2838 * v2850)) + (v2839 * v2852));
										let v2854 = bitcast<f32>(v2851.y);
										let v2855 = bitcast<f32>(v2851.z);
										let v2856 = bitcast<f32>(v2851.w);
										let v2857 = (((v2837 * v2854) + (v2838 * v2855)) + (v2839 * v2856));
										let v2858 = colliders_[v2830 + 21u];
										let v2859 = bitcast<f32>(v2858.x);
										let v2860 = bitcast<f32>(v2858.y);
										let v2861 = bitcast<f32>(v2858.z);
										let v2862 = (((v2837 * v2859) + (v2838 * v2860)) + (v2839 * v2861));
										let v2863 = colliders_[v2830 + 2u];
										let v2864 = bitcast<f32>(v2863.w);
										let v2865 = colliders_[v2830];
										let v2866 = ((((v2847 << 12u) | v2826) >> 12u) * 3u);
										let v2867 = v2865.z + v2866;
										let v2868 = pool_[v2867];
										let v2869 = bitcast<f32>(v2868.x);
										let v2870 = bitcast<f32>(v2868.y);
										let v2871 = bitcast<f32>(v2868.z);
										let v2872 = pool_[v2867 + 1u];
										let v2873 = bitcast<f32>(v2872.x);
										let v2874 = bitcast<f32>(v2872.y);
										let v2875 = bitcast<f32>(v2872.z);
										let v2876 = pool_[v2867 + 2u];
										let v2877 = bitcast<f32>(v2876.x);
										let v2878 = bitcast<f32>(v2876.y);
										let v2879 = bitcast<f32>(v2876.z);
										var v2880 = v2869;
										var v2881 = v2870;
										var v2882 = v2871;
										var v2883 = v2873;
										var v2884 = v2874;
										var v2885 = v2875;
										var v2886 = v2877;
										var v2887 = v2878;
										var v2888 = v2879;
										if (!(v2864 == 0f)) {
											let v2889 = colliders_[v2830 + 2u];
											let v2890 = v2889.x + v2866;
											let v2891 = pool_[v2890];
											let v2892 = pool_[v2890 + 1u];
											let v2893 = pool_[v2890 + 2u];
											v2880 = (v2869 - (v2864 * bitcast<f32>(v2891.x)));
											v2881 = (v2870 - (v2864 * bitcast<f32>(v2891.y)));
											v2882 = (v2871 - (v2864 * bitcast<f32>(v2891.z)));
											v2883 = (v2873 - (v2864 * bitcast<f32>(v2892.x)));
											v2884 = (v2874 - (v2864 * bitcast<f32>(v2892.y)));
											v2885 = (v2875 - (v2864 * bitcast<f32>(v2892.z)));
											v2886 = (v2877 - (v2864 * bitcast<f32>(v2893.x)));
											v2887 = (v2878 - (v2864 * bitcast<f32>(v2893.y)));
											v2888 = (v2879 - (v2864 * bitcast<f32>(v2893.z)));
										}
										let v2894 = colliders_[v2830 + 7u];
										let v2895 = colliders_[v2830 + 8u];
										let v2896 = colliders_[v2830 + 9u];
										let v2897 = (((v2853 * bitcast<f32>(v2894.y)) + (v2857 * bitcast<f32>(v2895.x))) + (v2862 * bitcast<f32>(v2895.w)));
										let v2898 = (((v2853 * bitcast<f32>(v2894.z)) + (v2857 * bitcast<f32>(v2895.y))) + (v2862 * bitcast<f32>(v2896.x)));
										let v2899 = (((v2853 * bitcast<f32>(v2894.w)) + (v2857 * bitcast<f32>(v2895.z))) + (v2862 * bitcast<f32>(v2896.y)));
										let v2900 = (v2883 - v2880);
										let v2901 = (v2884 - v2881);
										let v2902 = (v2885 - v2882);
										let v2903 = (v2886 - v2880);
										let v2904 = (v2887 - v2881);
										let v2905 = (v2888 - v2882);
										let v2906 = ((v2901 * v2905) - (v2902 * v2904));
										let v2907 = ((v2902 * v2903) - (v2900 * v2905));
										let v2908 = ((v2900 * v2904) - (v2901 * v2903));
										let v2909 = (v2880 - v2897);
										let v2910 = (v2881 - v2898);
										let v2911 = (v2882 - v2899);
										let v2912 = (v2883 - v2897);
										let v2913 = (v2884 - v2898);
										let v2914 = (v2885 - v2899);
										let v2915 = (v2886 - v2897);
										let v2916 = (v2887 - v2898);
										let v2917 = (v2888 - v2899);
										let v2918 = max(((v2908 * ((v2912 * v2916) - (v2915 * v2913))) + ((v2906 * ((v2913 * v2917) - (v2916 * v2914))) + (v2907 * ((v2915 * v2914) - (v2912 * v2917))))), 1e-30f);
										let v2919 = max(((v2908 * ((v2915 * v2910) - (v2909 * v2916))) + ((v2906 * ((v2916 * v2911) - (v2910 * v2917))) + (v2907 * ((v2909 * v2917) - (v2915 * v2911))))), 1e-30f);
										let v2920 = max(((v2908 * ((v2909 * v2913) - (v2912 * v2910))) + ((v2906 * ((v2910 * v2914) - (v2913 * v2911))) + (v2907 * ((v2912 * v2911) - (v2909 * v2914))))), 1e-30f);
										let v2921 = (1f / (v2920 + (v2918 + v2919)));
										let v2922 = (v2918 * v2921);
										let v2923 = (v2919 * v2921);
										let v2924 = (v2920 * v2921);
										let v2925 = colliders_[v2830 + 2u];
										let v2926 = v2925.x + v2866;
										let v2927 = pool_[v2926];
										let v2928 = pool_[v2926 + 1u];
										let v2929 = pool_[v2926 + 2u];
										let v2930 = ((bitcast<f32>(v2929.x) * v2924) + ((bitcast<f32>(v2927.x) * v2922) + (bitcast<f32>(v2928.x) * v2923)));
										let v2931 = ((bitcast<f32>(v2929.y) * v2924) + ((bitcast<f32>(v2927.y) * v2922) + (bitcast<f32>(v2928.y) * v2923)));
										let v2932 = ((bitcast<f32>(v2929.z) * v2924) + ((bitcast<f32>(v2927.z) * v2922) + (bitcast<f32>(v2928.z) * v2923)));
										let v2933 = colliders_[v2830 + 5u];
										let v2934 = colliders_[v2830 + 6u];
										let v2935 = (((bitcast<f32>(v2933.x) * v2930) + (bitcast<f32>(v2933.w) * v2931)) + (v2932 * bitcast<f32>(v2934.z)));
										let v2936 = (((bitcast<f32>(v2933.y) * v2930) + (bitcast<f32>(v2934.x) * v2931)) + (v2932 * bitcast<f32>(v2934.w)));
										let v2937 = (((bitcast<f32>(v2933.z) * v2930) + (bitcast<f32>(v2934.y) * v2931)) + (v2932 * bitcast<f32>(v2894.x)));
										v2844 = (((v2852 * v2935) + (v2856 * v2936)) + (v2861 * v2937));
										v2845 = (((v2850 * v2935) + (v2855 * v2936)) + (v2860 * v2937));
										v2846 = (((v2849 * v2935) + (v2854 * v2936)) + (v2859 * v2937));
									}
									v2827 = (v2842 + v2844);
									v2828 = (v2841 + v2845);
									v2829 = (v2840 + v2846);
								}
								let v2938 = (v2829 - v2800);
								let v2939 = (v2828 - v2801);
								let v2940 = (v2827 - v2802);
								let v2941 = max((sqrt((((v2938 * v2938) + (v2939 * v2939)) + (v2940 * v2940))) * 1e+02f), v2824);
								let v2942 = (v2823 + 1u);
								if (v2942 == v2612) {
									v2822 = v2941;
									break;
								}
								else {
									v2820 = v2942;
									v2821 = v2941;
									continue;
								}
							}
							let v2943 = ((v41 * 0.6f) * sqrt((abs(v49) / v2662)));
							var v2944 = v2463;
							var v2945 = v2462;
							var v2946 = v2461;
							if (!(v2822 >= v2943)) {
								let v2947 = (((1f - (v2822 / v2943)) * 0.5f) / f32(v2612));
								let v2948 = (v2662 * v2947);
								let v2949 = wide_from_float(min(max((v2948 * 16777216f), (-1e+15f)), 1e+15f));
								let v2950 = (v2949.x ^ 4294967295u);
								let v2951 = vec2u(v2949.y >> 0u, 0u).x;
								let v2952 = signature_[15u].x;
								let v2953 = signature_[14u].x;
								var v2954 = 0u;
								var v2955 = v2463;
								var v2956 = v2462;
								var v2957 = v2461;
								var v2958 = f32();
								var v2959 = f32();
								var v2960 = f32();
								loop {
									let v2961 = v2954;
									let v2962 = v2955;
									let v2963 = v2956;
									let v2964 = v2957;
									let v2965 = v2961 * 2u;
									let v2966 = stack[v2965 * 4u + 108u];
									let v2967 = (v2966 == 4294967295u);
									let v2968 = (!v2967);
									var v2969 = v2797;
									var v2970 = v2798;
									var v2971 = v2799;
									if (!select(v2967, true, v2663)) {
										let v2972 = v2819 + (v2966 & 4095u) * 27u;
										let v2973 = colliders_[v2972 + 22u];
										let v2974 = colliders_[v2972 + 23u];
										let v2975 = bitcast<f32>(v2974.y);
										let v2976 = bitcast<f32>(v2974.z);
										let v2977 = bitcast<f32>(v2974.w);
										let v2978 = colliders_[v2972 + 21u];
										let v2979 = (v45 - bitcast<f32>(v2978.w));
										let v2980 = (v46 - bitcast<f32>(v2973.x));
										let v2981 = (v47 - bitcast<f32>(v2973.y));
										let v2982 = (bitcast<f32>(v2973.z) + ((v2976 * v2981) - (v2977 * v2980)));
										let v2983 = (bitcast<f32>(v2973.w) + ((v2977 * v2979) - (v2975 * v2981)));
										let v2984 = (bitcast<f32>(v2974.x) + ((v2975 * v2980) - (v2976 * v2979)));
										let v2985 = colliders_[v2972 + 2u];
										var v2986 = 0f;
										var v2987 = 0f;
										var v2988 = 0f;
										if (!(bitcast<f32>(v2985.z) == 0f)) {
											let v2989 = stack[v2965 * 4u + 109u];
											let v2990 = colliders_[v2972 + 19u];
											let v2991 = bitcast<f32>(v2990.z);
											let v2992 = bitcast<f32>(v2990.w);
											let v2993 = colliders_[v2972 + 20u];
											let v2994 = bitcast<f32>(v2993.x);
											let v2995 = (((v2979 * v2991) + (v2980 * v2992)) + (v2981 * v2994));
											let v2996 = bitcast<f32>(v2993.y);
											let v2997 = bitcast<f32>(v2993.z);
											let v2998 = bitcast<f32>(v2993.w);
											let v2999 = (((v2979 * v2996) + (v2980 * v2997)) + (v2981 * v2998));
											let v3000 = colliders_[v2972 + 21u];
											let v3001 = bitcast<f32>(v3000.x);
											let v3002 = bitcast<f32>(v3000.y);
											let v3003 = bitcast<f32>(v3000.z);
											let v3004 = (((v2979 * v3001) + (v2980 * v3002)) + (v2981 * v3003));
											let v3005 = colliders_[v2972 + 2u];
											let v3006 = bitcast<f32>(v3005.w);
											let v3007 = colliders_[v2972];
											let v3008 = ((((v2989 << 12u) | v2966) >> 12u) * 3u);
											let v3009 = v3007.z + v3008;
											let v3010 = pool_[v3009];
											let v3011 = bitcast<f32>(v3010.x);
											let v3012 = bitcast<f32>(v3010.y);
											let v3013 = bitcast<f32>(v3010.z);
											let v3014 = pool_[v3009 + 1u];
											let v3015 = bitcast<f32>(v3014.x);
											let v3016 = bitcast<f32>(v3014.y);
											let v3017 = bitcast<f32>(v3014.z);
											let v3018 = pool_[v3009 + 2u];
											let v3019 = bitcast<f32>(v3018.x);
											let v3020 = bitcast<f32>(v3018.y);
											let v3021 = bitcast<f32>(v3018.z);
											var v3022 = v3011;
											var v3023 = v3012;
											var v3024 = v3013;
											var v3025 = v3015;
											var v3026 = v3016;
											var v3027 = v3017;
											var v3028 = v3019;
											var v3029 = v3020;
											var v3030 = v3021;
											if (!(v3006 == 0f)) {
												let v3031 = colliders_[v2972 + 2u];
												let v3032 = v3031.x + v3008;
												let v3033 = pool_[v3032];
												let v3034 = pool_[v3032 + 1u];
												let v3035 = pool_[v3032 + 2u];
												v3022 = (v3011 - (v3006 * bitcast<f32>(v3033.x)));
												v3023 = (v3012 - (v3006 * bitcast<f32>(v3033.y)));
												v3024 = (v3013 - (v3006 * bitcast<f32>(v3033.z)));
												v3025 = (v3015 - (v3006 * bitcast<f32>(v3034.x)));
												v3026 = (v3016 - (v3006 * bitcast<f32>(v3034.y)));
												v3027 = (v3017 - (v3006 * bitcast<f32>(v3034.z)));
												v3028 = (v3019 - (v3006 * bitcast<f32>(v3035.x)));
												v3029 = (v3020 - (v3006 * bitcast<f32>(v3035.y)));
												v3030 = (v3021 - (v3006 * bitcast<f32>(v3035.z)));
											}
											let v3036 = colliders_[v2972 + 7u];
											let v3037 = colliders_[v2972 + 8u];
											let v3038 = colliders_[v2972 + 9u];
											let v3039 = (((v2995 * bitcast<f32>(v3036.y)) + (v2999 * bitcast<f32>(v3037.x))) + (v3004 * bitcast<f32>(v3037.w)));
											let v3040 = (((v2995 * bitcast<f32>(v3036.z)) + (v2999 * bitcast<f32>(v3037.y))) + (v3004 * bitcast<f32>(v3038.x)));
											let v3041 = (((v2995 * bitcast<f32>(v3036.w)) + (v2999 * bitcast<f32>(v3037.z))) + (v3004 * bitcast<f32>(v3038.y)));
											let v3042 = (v3025 - v3022);
											let v3043 = (v3026 - v3023);
											let v3044 = (v3027 - v3024);
											let v3045 = (v3028 - v3022);
											let v3046 = (v3029 - v3023);
											let v3047 = (v3030 - v3024);
											let v3048 = ((v3043 * v3047) - (v3044 * v3046));
											let v3049 = ((v3044 * v3045) - (v3042 * v3047));
											let v3050 = ((v3042 * v3046) - (v3043 * v3045));
											let v3051 = (v3022 - v3039);
											let v3052 = (v3023 - v3040);
											let v3053 = (v3024 - v3041);
											let v3054 = (v3025 - v3039);
											let v3055 = (v3026 - v3040);
											let v3056 = (v3027 - v3041);
											let v3057 = (v3028 - v3039);
											let v3058 = (v3029 - v3040);
											let v3059 = (v3030 - v3041);
											let v3060 = max(((v3050 * ((v3054 * v3058) - (v3057 * v3055))) + ((v3048 * ((v3055 * v3059) - (v3058 * v3056))) + (v3049 * ((v3057 * v3056) - (v3054 * v3059))))), 1e-30f);
											let v3061 = max(((v3050 * ((v3057 * v3052) - (v3051 * v3058))) + ((v3048 * ((v3058 * v3053) - (v3052 * v3059))) + (v3049 * ((v3051 * v3059) - (v3057 * v3053))))), 1e-30f);
											let v3062 = max(((v3050 * ((v3051 * v3055) - (v3054 * v3052))) + ((v3048 * ((v3052 * v3056) - (v3055 * v3053))) + (v3049 * ((v3054 * v3053) - (v3051 * v3056))))), 1e-30f);
											let v3063 = (1f / (v3062 + (v3060 + v3061)));
											let v3064 = (v3060 * v3063);
											let v3065 = (v3061 * v3063);
											let v3066 = (v3062 * v3063);
											let v3067 = colliders_[v2972 + 2u];
											let v3068 = v3067.x + v3008;
											let v3069 = pool_[v3068];
											let v3070 = pool_[v3068 + 1u];
											let v3071 = pool_[v3068 + 2u];
											let v3072 = ((bitcast<f32>(v3071.x) * v3066) + ((bitcast<f32>(v3069.x) * v3064) + (bitcast<f32>(v3070.x) * v3065)));
											let v3073 = ((bitcast<f32>(v3071.y) * v3066) + ((bitcast<f32>(v3069.y) * v3064) + (bitcast<f32>(v3070.y) * v3065)));
											let v3074 = ((bitcast<f32>(v3071.z) * v3066) + ((bitcast<f32>(v3069.z) * v3064) + (bitcast<f32>(v3070.z) * v3065)));
											let v3075 = colliders_[v2972 + 5u];
											let v3076 = colliders_[v2972 + 6u];
											let v3077 = (((bitcast<f32>(v3075.x) * v3072) + (bitcast<f32>(v3075.w) * v3073)) + (v3074 * bitcast<f32>(v3076.z)));
											let v3078 = (((bitcast<f32>(v3075.y) * v3072) + (bitcast<f32>(v3076.x) * v3073)) + (v3074 * bitcast<f32>(v3076.w)));
											let v3079 = (((bitcast<f32>(v3075.z) * v3072) + (bitcast<f32>(v3076.y) * v3073)) + (v3074 * bitcast<f32>(v3036.x)));
											v2986 = (((v2994 * v3077) + (v2998 * v3078)) + (v3003 * v3079));
											v2987 = (((v2992 * v3077) + (v2997 * v3078)) + (v3002 * v3079));
											v2988 = (((v2991 * v3077) + (v2996 * v3078)) + (v3001 * v3079));
										}
										v2969 = (v2984 + v2986);
										v2970 = (v2983 + v2987);
										v2971 = (v2982 + v2988);
									}
									let v3080 = (v2947 * (v2971 - v2461));
									let v3081 = (v2947 * (v2970 - v2462));
									let v3082 = (v2947 * (v2969 - v2463));
									let v3083 = (v2964 + v3080);
									let v3084 = (v2963 + v3081);
									let v3085 = (v2962 + v3082);
									let v3086 = (v2662 * v3080);
									let v3087 = (v2662 * v3081);
									let v3088 = (v2662 * v3082);
									if v2968 {
										let v3089 = v2819 + v2966 * 27u;
										let v3090 = colliders_[v3089 + 24u];
										let v3091 = bitcast<f32>(v3090.z);
										if (!(v3091 == 0f)) {
											if (!((((v3086 * v3086) + (v3087 * v3087)) + (v3088 * v3088)) == 0f)) {
												let v3092 = colliders_[v3089 + 21u];
												let v3093 = colliders_[v3089 + 22u];
												let v3094 = (v45 - bitcast<f32>(v3092.w));
												let v3095 = (v46 - bitcast<f32>(v3093.x));
												let v3096 = (v47 - bitcast<f32>(v3093.y));
												let v3097 = (1f / v3091);
												let v3098 = (v3097 * ((v3087 * v3096) - (v3088 * v3095)));
												let v3099 = (v3097 * ((v3088 * v3094) - (v3086 * v3096)));
												let v3100 = (v3097 * ((v3086 * v3095) - (v3087 * v3094)));
												let v3101 = v2952 * 2u + v2966 * 31u;
												let v3102 = wide_from_float(min(max((v3086 * (-16777216f)), (-1e+15f)), 1e+15f));
												let v3103 = u32(atomicAdd(&impulse_sums_[v3101 * 2u], i32(v3102.x)));
												let v3104 = (u32((v3103 > (v3102.x ^ 4294967295u))) + vec2u(v3102.y >> 0u, 0u).x);
												if (v3104 != 0u) {
													atomicAdd(&impulse_sums_[v3101 * 2u + 1u], i32(v3104));
												}
												let v3105 = wide_from_float(min(max((v3087 * (-16777216f)), (-1e+15f)), 1e+15f));
												let v3106 = u32(atomicAdd(&impulse_sums_[v3101 * 2u + 2u], i32(v3105.x)));
												let v3107 = (u32((v3106 > (v3105.x ^ 4294967295u))) + vec2u(v3105.y >> 0u, 0u).x);
												if (v3107 != 0u) {
													atomicAdd(&impulse_sums_[v3101 * 2u + 3u], i32(v3107));
												}
												let v3108 = wide_from_float(min(max((v3088 * (-16777216f)), (-1e+15f)), 1e+15f));
												let v3109 = u32(atomicAdd(&impulse_sums_[v3101 * 2u + 4u], i32(v3108.x)));
												let v3110 = (u32((v3109 > (v3108.x ^ 4294967295u))) + vec2u(v3108.y >> 0u, 0u).x);
												if (v3110 != 0u) {
													atomicAdd(&impulse_sums_[v3101 * 2u + 5u], i32(v3110));
												}
												let v3111 = wide_from_float(min(max((v3098 * 16777216f), (-1e+15f)), 1e+15f));
												let v3112 = u32(atomicAdd(&impulse_sums_[v3101 * 2u + 6u], i32(v3111.x)));
												let v3113 = (u32((v3112 > (v3111.x ^ 4294967295u))) + vec2u(v3111.y >> 0u, 0u).x);
												if (v3113 != 0u) {
													atomicAdd(&impulse_sums_[v3101 * 2u + 7u], i32(v3113));
												}
												let v3114 = wide_from_float(min(max((v3099 * 16777216f), (-1e+15f)), 1e+15f));
												let v3115 = u32(atomicAdd(&impulse_sums_[v3101 * 2u + 8u], i32(v3114.x)));
												let v3116 = (u32((v3115 > (v3114.x ^ 4294967295u))) + vec2u(v3114.y >> 0u, 0u).x);
												if (v3116 != 0u) {
													atomicAdd(&impulse_sums_[v3101 * 2u + 9u], i32(v3116));
												}
												let v3117 = wide_from_float(min(max((v3100 * 16777216f), (-1e+15f)), 1e+15f));
												let v3118 = u32(atomicAdd(&impulse_sums_[v3101 * 2u + 10u], i32(v3117.x)));
												let v3119 = (u32((v3118 > (v3117.x ^ 4294967295u))) + vec2u(v3117.y >> 0u, 0u).x);
												if (v3119 != 0u) {
													atomicAdd(&impulse_sums_[v3101 * 2u + 11u], i32(v3119));
												}
											}
										}
										let v3120 = colliders_[v3089 + 24u];
										if (v3120.w != 4294967295u) {
											let v3121 = v2953 * 2u + v3120.w * 77u;
											let v3122 = bodies_[v3121 + 4u];
											let v3123 = bodies_[v3121 + 5u];
											let v3124 = (v45 - bitcast<f32>(v3122.y));
											let v3125 = (v46 - bitcast<f32>(v3123.x));
											let v3126 = (v47 - bitcast<f32>(v3123.y));
											let v3127 = bodies_[v3121 + 66u];
											let v3128 = (v3125 * 0f);
											let v3129 = (v3126 * 0f);
											let v3130 = (v3128 - v3129);
											let v3131 = (v3124 * 0f);
											let v3132 = (v3126 - v3131);
											let v3133 = (v3131 - v3125);
											let v3134 = bitcast<f32>(v3127.y);
											let v3135 = bodies_[v3121 + 67u];
											let v3136 = bitcast<f32>(v3135.x);
											let v3137 = bitcast<f32>(v3135.y);
											let v3138 = bodies_[v3121 + 68u];
											let v3139 = bitcast<f32>(v3138.x);
											let v3140 = bitcast<f32>(v3138.y);
											let v3141 = bodies_[v3121 + 69u];
											let v3142 = bitcast<f32>(v3141.x);
											let v3143 = bitcast<f32>(v3141.y);
											let v3144 = bodies_[v3121 + 70u];
											let v3145 = bitcast<f32>(v3144.x);
											let v3146 = bitcast<f32>(v3144.y);
											let v3147 = (((v3130 * (((v3134 * v3130) + (v3132 * v3139)) + (v3133 * v3143))) + (v3132 * (((v3136 * v3130) + (v3132 * v3140)) + (v3133 * v3145)))) + (v3133 * (((v3130 * v3137) + (v3132 * v3142)) + (v3133 * v3146))));
											let v3148 = (v3128 - v3126);
											let v3149 = (v3129 - v3131);
											let v3150 = (v3124 - v3128);
											let v3151 = (((v3148 * (((v3134 * v3148) + (v3149 * v3139)) + (v3150 * v3143))) + (v3149 * (((v3148 * v3136) + (v3149 * v3140)) + (v3150 * v3145)))) + (v3150 * (((v3148 * v3137) + (v3149 * v3142)) + (v3150 * v3146))));
											let v3152 = (v3125 - v3129);
											let v3153 = (v3129 - v3124);
											let v3154 = (v3131 - v3128);
											let v3155 = (((v3152 * (((v3134 * v3152) + (v3153 * v3139)) + (v3154 * v3143))) + (v3153 * (((v3136 * v3152) + (v3153 * v3140)) + (v3154 * v3145)))) + (v3154 * (((v3152 * v3137) + (v3153 * v3142)) + (v3154 * v3146))));
											let v3156 = v2952 * 2u + v2966 * 31u;
											let v3157 = wide_from_float(min(max(((v2948 * (bitcast<f32>(v3127.x) + ((v3155 + (v3147 + v3151)) * 0.33333334f))) * 16777216f), (-1e+15f)), 1e+15f));
											let v3158 = u32(atomicAdd(&impulse_sums_[v3156 * 2u + 12u], i32(v3157.x)));
											let v3159 = (u32((v3158 > (v3157.x ^ 4294967295u))) + vec2u(v3157.y >> 0u, 0u).x);
											if (v3159 != 0u) {
												atomicAdd(&impulse_sums_[v3156 * 2u + 13u], i32(v3159));
											}
											let v3160 = u32(atomicAdd(&impulse_sums_[v3156 * 2u + 14u], i32(v2949.x)));
											let v3161 = (u32((v3160 > v2950)) + v2951);
											if (v3161 != 0u) {
												atomicAdd(&impulse_sums_[v3156 * 2u + 15u], i32(v3161));
											}
										}
									}
									let v3162 = (v2961 + 1u);
									let v3163 = stack[102u];
									if (v3162 >= v3163) {
										v2958 = v3083;
										v2959 = v3084;
										v2960 = v3085;
										break;
									}
									else {
										v2954 = v3162;
										v2955 = v3085;
										v2956 = v3084;
										v2957 = v3083;
										continue;
									}
								}
								v2944 = v2960;
								v2945 = v2959;
								v2946 = v2958;
							}
							v2659 = v2944;
							v2660 = v2945;
							v2661 = v2946;
						}
						v2613 = v2659;
						v2614 = v2660;
						v2615 = v2661;
					}
					v2452 = v2613;
					v2453 = v2614;
					v2454 = v2615;
				}
				var v3164 = v2454;
				var v3165 = v2453;
				var v3166 = v2452;
				if v65 {
					let v3167 = stack[102u];
					var v3168 = v2452;
					var v3169 = v2453;
					var v3170 = v2454;
					if ((bitcast<f32>(materials_[v57 + 1u].y) > 5e-06f) & (v3167 != 0u)) {
						let v3171 = (signature_[13u].z == 0u);
						let v3172 = signature_[13u].x;
						let v3173 = (v460 + bitcast<f32>(signature_[1u].y));
						let v3174 = bitcast<f32>(signature_[6u].z);
						let v3175 = bitcast<f32>(signature_[6u].w);
						let v3176 = bitcast<f32>(signature_[7u].x);
						let v3177 = bitcast<f32>(signature_[5u].w);
						let v3178 = bitcast<f32>(signature_[6u].x);
						let v3179 = bitcast<f32>(signature_[6u].y);
						let v3180 = (v45 - (bitcast<f32>(signature_[5u].x) - (v3173 * v3177)));
						let v3181 = (v46 - (bitcast<f32>(signature_[5u].y) - (v3173 * v3178)));
						let v3182 = (v47 - (bitcast<f32>(signature_[5u].z) - (v3173 * v3179)));
						let v3183 = (v3177 + ((v3175 * v3182) - (v3176 * v3181)));
						let v3184 = (v3178 + ((v3176 * v3180) - (v3174 * v3182)));
						let v3185 = (v3179 + ((v3174 * v3181) - (v3175 * v3180)));
						let v3186 = (v37 * v38);
						let v3187 = signature_[15u].x;
						let v3188 = signature_[14u].x;
						var v3189 = 0u;
						var v3190 = v2452;
						var v3191 = v2453;
						var v3192 = v2454;
						var v3193 = f32();
						var v3194 = f32();
						var v3195 = f32();
						loop {
							let v3196 = v3189;
							let v3197 = v3190;
							let v3198 = v3191;
							let v3199 = v3192;
							let v3200 = v3196 * 2u;
							let v3201 = stack[v3200 * 4u + 103u];
							let v3202 = bitcast<f32>(v3201);
							let v3203 = stack[v3200 * 4u + 104u];
							let v3204 = bitcast<f32>(v3203);
							let v3205 = stack[v3200 * 4u + 105u];
							let v3206 = bitcast<f32>(v3205);
							let v3207 = stack[v3200 * 4u + 106u];
							let v3208 = bitcast<f32>(v3207);
							let v3209 = stack[v3200 * 4u + 107u];
							let v3210 = bitcast<f32>(v3209);
							let v3211 = stack[v3200 * 4u + 108u];
							let v3212 = (v3211 == 4294967295u);
							let v3213 = (!v3212);
							var v3214 = v3185;
							var v3215 = v3184;
							var v3216 = v3183;
							if (!select(v3212, true, v3171)) {
								let v3217 = v3172 + (v3211 & 4095u) * 27u;
								let v3218 = colliders_[v3217 + 22u];
								let v3219 = colliders_[v3217 + 23u];
								let v3220 = bitcast<f32>(v3219.y);
								let v3221 = bitcast<f32>(v3219.z);
								let v3222 = bitcast<f32>(v3219.w);
								let v3223 = colliders_[v3217 + 21u];
								let v3224 = (v45 - bitcast<f32>(v3223.w));
								let v3225 = (v46 - bitcast<f32>(v3218.x));
								let v3226 = (v47 - bitcast<f32>(v3218.y));
								let v3227 = (bitcast<f32>(v3218.z) + ((v3221 * v3226) - (v3222 * v3225)));
								let v3228 = (bitcast<f32>(v3218.w) + ((v3222 * v3224) - (v3220 * v3226)));
								let v3229 = (bitcast<f32>(v3219.x) + ((v3220 * v3225) - (v3221 * v3224)));
								let v3230 = colliders_[v3217 + 2u];
								var v3231 = 0f;
								var v3232 = 0f;
								var v3233 = 0f;
								if (!(bitcast<f32>(v3230.z) == 0f)) {
									let v3234 = stack[v3200 * 4u + 109u];
									let v3235 = colliders_[v3217 + 19u];
									let v3236 = bitcast<f32>(v3235.z);
									let v3237 = bitcast<f32>(v3235.w);
									let v3238 = colliders_[v3217 + 20u];
									let v3239 = bitcast<f32>(v3238.x);
									let v3240 = (((v3224 * v3236) + (v3225 * v3237)) + (v3226 * v3239));
									let v3241 = bitcast<f32>(v3238.y);
									let v3242 = bitcast<f32>(v3238.z);
									let v3243 = bitcast<f32>(v3238.w);
									let v3244 = (((v3224 * v3241) + (v3225 * v3242)) + (v3226 * v3243));
									let v3245 = colliders_[v3217 + 21u];
									let v3246 = bitcast<f32>(v3245.x);
									let v3247 = bitcast<f32>(v3245.y);
									let v3248 = bitcast<f32>(v3245.z);
									let v3249 = (((v3224 * v3246) + (v3225 * v3247)) + (v3226 * v3248));
									let v3250 = colliders_[v3217 + 2u];
									let v3251 = bitcast<f32>(v3250.w);
									let v3252 = colliders_[v3217];
									let v3253 = ((((v3234 << 12u) | v3211) >> 12u) * 3u);
									let v3254 = v3252.z + v3253;
									let v3255 = pool_[v3254];
									let v3256 = bitcast<f32>(v3255.x);
									let v3257 = bitcast<f32>(v3255.y);
									let v3258 = bitcast<f32>(v3255.z);
									let v3259 = pool_[v3254 + 1u];
									let v3260 = bitcast<f32>(v3259.x);
									let v3261 = bitcast<f32>(v3259.y);
									let v3262 = bitcast<f32>(v3259.z);
									let v3263 = pool_[v3254 + 2u];
									let v3264 = bitcast<f32>(v3263.x);
									let v3265 = bitcast<f32>(v3263.y);
									let v3266 = bitcast<f32>(v3263.z);
									var v3267 = v3256;
									var v3268 = v3257;
									var v3269 = v3258;
									var v3270 = v3260;
									var v3271 = v3261;
									var v3272 = v3262;
									var v3273 = v3264;
									var v3274 = v3265;
									var v3275 = v3266;
									if (!(v3251 == 0f)) {
										let v3276 = colliders_[v3217 + 2u];
										let v3277 = v3276.x + v3253;
										let v3278 = pool_[v3277];
										let v3279 = pool_[v3277 + 1u];
										let v3280 = pool_[v3277 + 2u];
										v3267 = (v3256 - (v3251 * bitcast<f32>(v3278.x)));
										v3268 = (v3257 - (v3251 * bitcast<f32>(v3278.y)));
										v3269 = (v3258 - (v3251 * bitcast<f32>(v3278.z)));
										v3270 = (v3260 - (v3251 * bitcast<f32>(v3279.x)));
										v3271 = (v3261 - (v3251 * bitcast<f32>(v3279.y)));
										v3272 = (v3262 - (v3251 * bitcast<f32>(v3279.z)));
										v3273 = (v3264 - (v3251 * bitcast<f32>(v3280.x)));
										v3274 = (v3265 - (v3251 * bitcast<f32>(v3280.y)));
										v3275 = (v3266 - (v3251 * bitcast<f32>(v3280.z)));
									}
									let v3281 = colliders_[v3217 + 7u];
									let v3282 = colliders_[v3217 + 8u];
									let v3283 = colliders_[v3217 + 9u];
									let v3284 = (((v3240 * bitcast<f32>(v3281.y)) + (v3244 * bitcast<f32>(v3282.x))) + (v3249 * bitcast<f32>(v3282.w)));
									let v3285 = (((v3240 * bitcast<f32>(v3281.z)) + (v3244 * bitcast<f32>(v3282.y))) + (v3249 * bitcast<f32>(v3283.x)));
									let v3286 = (((v3240 * bitcast<f32>(v3281.w)) + (v3244 * bitcast<f32>(v3282.z))) + (v3249 * bitcast<f32>(v3283.y)));
									let v3287 = (v3270 - v3267);
									let v3288 = (v3271 - v3268);
									let v3289 = (v3272 - v3269);
									let v3290 = (v3273 - v3267);
									let v3291 = (v3274 - v3268);
									let v3292 = (v3275 - v3269);
									let v3293 = ((v3288 * v3292) - (v3289 * v3291));
									let v3294 = ((v3289 * v3290) - (v3287 * v3292));
									let v3295 = ((v3287 * v3291) - (v3288 * v3290));
									let v3296 = (v3267 - v3284);
									let v3297 = (v3268 - v3285);
									let v3298 = (v3269 - v3286);
									let v3299 = (v3270 - v3284);
									let v3300 = (v3271 - v3285);
									let v3301 = (v3272 - v3286);
									let v3302 = (v3273 - v3284);
									let v3303 = (v3274 - v3285);
									let v3304 = (v3275 - v3286);
									let v3305 = max(((v3295 * ((v3299 * v3303) - (v3302 * v3300))) + ((v3293 * ((v3300 * v3304) - (v3303 * v3301))) + (v3294 * ((v3302 * v3301) - (v3299 * v3304))))), 1e-30f);
									let v3306 = max(((v3295 * ((v3302 * v3297) - (v3296 * v3303))) + ((v3293 * ((v3303 * v3298) - (v3297 * v3304))) + (v3294 * ((v3296 * v3304) - (v3302 * v3298))))), 1e-30f);
									let v3307 = max(((v3295 * ((v3296 * v3300) - (v3299 * v3297))) + ((v3293 * ((v3297 * v3301) - (v3300 * v3298))) + (v3294 * ((v3299 * v3298) - (v3296 * v3301))))), 1e-30f);
									let v3308 = (1f / (v3307 + (v3305 + v3306)));
									let v3309 = (v3305 * v3308);
									let v3310 = (v3306 * v3308);
									let v3311 = (v3307 * v3308);
									let v3312 = colliders_[v3217 + 2u];
									let v3313 = v3312.x + v3253;
									let v3314 = pool_[v3313];
									let v3315 = pool_[v3313 + 1u];
									let v3316 = pool_[v3313 + 2u];
									let v3317 = ((bitcast<f32>(v3316.x) * v3311) + ((bitcast<f32>(v3314.x) * v3309) + (bitcast<f32>(v3315.x) * v3310)));
									let v3318 = ((bitcast<f32>(v3316.y) * v3311) + ((bitcast<f32>(v3314.y) * v3309) + (bitcast<f32>(v3315.y) * v3310)));
									let v3319 = ((bitcast<f32>(v3316.z) * v3311) + ((bitcast<f32>(v3314.z) * v3309) + (bitcast<f32>(v3315.z) * v3310)));
									let v3320 = colliders_[v3217 + 5u];
									let v3321 = colliders_[v3217 + 6u];
									let v3322 = (((bitcast<f32>(v3320.x) * v3317) + (bitcast<f32>(v3320.w) * v3318)) + (v3319 * bitcast<f32>(v3321.z)));
									let v3323 = (((bitcast<f32>(v3320.y) * v3317) + (bitcast<f32>(v3321.x) * v3318)) + (v3319 * bitcast<f32>(v3321.w)));
									let v3324 = (((bitcast<f32>(v3320.z) * v3317) + (bitcast<f32>(v3321.y) * v3318)) + (v3319 * bitcast<f32>(v3281.x)));
									v3231 = (((v3239 * v3322) + (v3243 * v3323)) + (v3248 * v3324));
									v3232 = (((v3237 * v3322) + (v3242 * v3323)) + (v3247 * v3324));
									v3233 = (((v3236 * v3322) + (v3241 * v3323)) + (v3246 * v3324));
								}
								v3214 = (v3229 + v3231);
								v3215 = (v3228 + v3232);
								v3216 = (v3227 + v3233);
							}
							let v3325 = (((v3202 * (v3199 - v3216)) + (v3204 * (v3198 - v3215))) + (v3206 * (v3197 - v3214)));
							var v3326 = v3199;
							var v3327 = v3198;
							var v3328 = v3197;
							if (!((materials_[v57 + 4u].x != 0u) | (v3325 <= 0f))) {
								var v3329 = v3212;
								if v3213 {
									let v3330 = v3172 + v3211 * 27u;
									let v3331 = colliders_[v3330 + 24u];
									v3329 = (!(bitcast<f32>(v3331.x) >= 0f));
								}
								var v3332 = v3197;
								var v3333 = v3198;
								var v3334 = v3199;
								if v3329 {
									let v3335 = ((v460 * (((v3210 * min(max(((1.6f - (v3208 / v38)) * 1.3333334f), 0f), 1f)) * 3e+01f) * bitcast<f32>(materials_[v57 + 1u].y))) / v3186);
									let v3336 = (v3335 / (v3335 + 1f));
									let v3337 = (bitcast<f32>(materials_[v57 + 1u].x) * (v3336 * (-v3325)));
									let v3338 = (v3202 * v3337);
									let v3339 = (v3204 * v3337);
									let v3340 = (v3206 * v3337);
									var v3341 = false;
									if v3213 {
										let v3342 = v3172 + v3211 * 27u;
										let v3343 = colliders_[v3342 + 24u];
										let v3344 = bitcast<f32>(v3343.z);
										if (!(v3344 == 0f)) {
											if (!(((v3340 * v3340) + ((v3338 * v3338) + (v3339 * v3339))) == 0f)) {
												let v3345 = colliders_[v3342 + 21u];
												let v3346 = colliders_[v3342 + 22u];
												let v3347 = (v45 - bitcast<f32>(v3345.w));
												let v3348 = (v46 - bitcast<f32>(v3346.x));
												let v3349 = (v47 - bitcast<f32>(v3346.y));
												let v3350 = (1f / v3344);
												let v3351 = (v3350 * ((v3339 * v3349) - (v3340 * v3348)));
												let v3352 = (v3350 * ((v3340 * v3347) - (v3338 * v3349)));
												let v3353 = (v3350 * ((v3338 * v3348) - (v3339 * v3347)));
												let v3354 = v3187 * 2u + v3211 * 31u;
												let v3355 = wide_from_float(min(max((v3338 * (-16777216f)), (-1e+15f)), 1e+15f));
												let v3356 = u32(atomicAdd(&impulse_sums_[v3354 * 2u], i32(v3355.x)));
												let v3357 = (u32((v3356 > (v3355.x ^ 4294967295u))) + vec2u(v3355.y >> 0u, 0u).x);
												if (v3357 != 0u) {
													atomicAdd(&impulse_sums_[v3354 * 2u + 1u], i32(v3357));
												}
												let v3358 = wide_from_float(min(max((v3339 * (-16777216f)), (-1e+15f)), 1e+15f));
												let v3359 = u32(atomicAdd(&impulse_sums_[v3354 * 2u + 2u], i32(v3358.x)));
												let v3360 = (u32((v3359 > (v3358.x ^ 4294967295u))) + vec2u(v3358.y >> 0u, 0u).x);
												if (v3360 != 0u) {
													atomicAdd(&impulse_sums_[v3354 * 2u + 3u], i32(v3360));
												}
												let v3361 = wide_from_float(min(max((v3340 * (-16777216f)), (-1e+15f)), 1e+15f));
												let v3362 = u32(atomicAdd(&impulse_sums_[v3354 * 2u + 4u], i32(v3361.x)));
												let v3363 = (u32((v3362 > (v3361.x ^ 4294967295u))) + vec2u(v3361.y >> 0u, 0u).x);
												if (v3363 != 0u) {
													atomicAdd(&impulse_sums_[v3354 * 2u + 5u], i32(v3363));
												}
												let v3364 = wide_from_float(min(max((v3351 * 16777216f), (-1e+15f)), 1e+15f));
												let v3365 = u32(atomicAdd(&impulse_sums_[v3354 * 2u + 6u], i32(v3364.x)));
												let v3366 = (u32((v3365 > (v3364.x ^ 4294967295u))) + vec2u(v3364.y >> 0u, 0u).x);
												if (v3366 != 0u) {
													atomicAdd(&impulse_sums_[v3354 * 2u + 7u], i32(v3366));
												}
												let v3367 = wide_from_float(min(max((v3352 * 16777216f), (-1e+15f)), 1e+15f));
												let v3368 = u32(atomicAdd(&impulse_sums_[v3354 * 2u + 8u], i32(v3367.x)));
												let v3369 = (u32((v3368 > (v3367.x ^ 4294967295u))) + vec2u(v3367.y >> 0u, 0u).x);
												if (v3369 != 0u) {
													atomicAdd(&impulse_sums_[v3354 * 2u + 9u], i32(v3369));
												}
												let v3370 = wide_from_float(min(max((v3353 * 16777216f), (-1e+15f)), 1e+15f));
												let v3371 = u32(atomicAdd(&impulse_sums_[v3354 * 2u + 10u], i32(v3370.x)));
												let v3372 = (u32((v3371 > (v3370.x ^ 4294967295u))) + vec2u(v3370.y >> 0u, 0u).x);
												if (v3372 != 0u) {
													atomicAdd(&impulse_sums_[v3354 * 2u + 11u], i32(v3372));
												}
											}
										}
										let v3373 = colliders_[v3342 + 24u];
										v3341 = (v3373.w != 4294967295u);
									}
									if ((v3336 > 0.01f) & v3341) {
										let v3374 = (v3336 * bitcast<f32>(materials_[v57 + 1u].x));
										let v3375 = v3172 + v3211 * 27u;
										let v3376 = colliders_[v3375 + 24u];
										if (v3376.w != 4294967295u) {
											let v3377 = v3188 * 2u + v3376.w * 77u;
											let v3378 = bodies_[v3377 + 4u];
											let v3379 = bodies_[v3377 + 5u];
											let v3380 = (v45 - bitcast<f32>(v3378.y));
											let v3381 = (v46 - bitcast<f32>(v3379.x));
											let v3382 = (v47 - bitcast<f32>(v3379.y));
											let v3383 = ((v3206 * v3381) - (v3204 * v3382));
											let v3384 = ((v3202 * v3382) - (v3206 * v3380));
											let v3385 = ((v3204 * v3380) - (v3202 * v3381));
											let v3386 = bodies_[v3377 + 66u];
											let v3387 = bodies_[v3377 + 67u];
											let v3388 = bodies_[v3377 + 68u];
											let v3389 = bodies_[v3377 + 69u];
											let v3390 = bodies_[v3377 + 70u];
											let v3391 = ((v3383 * (((bitcast<f32>(v3386.y) * v3383) + (v3384 * bitcast<f32>(v3388.x))) + (v3385 * bitcast<f32>(v3389.y)))) + (v3384 * (((bitcast<f32>(v3387.x) * v3383) + (v3384 * bitcast<f32>(v3388.y))) + (v3385 * bitcast<f32>(v3390.x)))));
											let v3392 = v3187 * 2u + v3211 * 31u;
											let v3393 = ((v3374 * (bitcast<f32>(v3386.x) + (v3391 + (v3385 * (((v3383 * bitcast<f32>(v3387.y)) + (v3384 * bitcast<f32>(v3389.x))) + (v3385 * bitcast<f32>(v3390.y))))))) * 16777216f);
											let v3394 = wide_from_float(min(max(v3393, (-1e+15f)), 1e+15f));
											let v3395 = u32(atomicAdd(&impulse_sums_[v3392 * 2u + 12u], i32(v3394.x)));
											let v3396 = (u32((v3395 > (v3394.x ^ 4294967295u))) + vec2u(v3394.y >> 0u, 0u).x);
											if (v3396 != 0u) {
												atomicAdd(&impulse_sums_[v3392 * 2u + 13u], i32(v3396));
											}
											let v3397 = wide_from_float(min(max((v3374 * 16777216f), (-1e+15f)), 1e+15f));
											let v3398 = u32(atomicAdd(&impulse_sums_[v3392 * 2u + 14u], i32(v3397.x)));
											let v3399 = (u32((v3398 > (v3397.x ^ 4294967295u))) + vec2u(v3397.y >> 0u, 0u).x);
											if (v3399 != 0u) {
												atomicAdd(&impulse_sums_[v3392 * 2u + 15u], i32(v3399));
											}
										}
									}
									let v3400 = (v3325 * v3336);
									v3332 = (v3197 - (v3206 * v3400));
									v3333 = (v3198 - (v3204 * v3400));
									v3334 = (v3199 - (v3202 * v3400));
								}
								v3326 = v3334;
								v3327 = v3333;
								v3328 = v3332;
							}
							let v3401 = (v3196 + 1u);
							let v3402 = stack[102u];
							if (v3401 >= v3402) {
								v3193 = v3326;
								v3194 = v3327;
								v3195 = v3328;
								break;
							}
							else {
								v3189 = v3401;
								v3190 = v3328;
								v3191 = v3327;
								v3192 = v3326;
								continue;
							}
						}
						v3168 = v3195;
						v3169 = v3194;
						v3170 = v3193;
					}
					v3164 = v3170;
					v3165 = v3169;
					v3166 = v3168;
				}
				v468 = v3166;
				v469 = v3165;
				v470 = v3164;
				v471 = false;
			}
			var v3403 = v468;
			var v3404 = v469;
			var v3405 = v470;
			if v471 {
				var v3406 = f32();
				var v3407 = f32();
				var v3408 = true;
				if (!(v370 > 0f)) {
					let v3409 = (v49 * 2f);
					let v3410 = ((v3409 * v364) - v368);
					let v3411 = ((v3409 * v363) - v367);
					let v3412 = ((v3409 * v362) - v366);
					let v3413 = (v41 * v41);
					let v3414 = (1f / v3413);
					let v3415 = bitcast<f32>(signature_[1u].w);
					let v3416 = bitcast<f32>(signature_[2u].x);
					let v3417 = bitcast<f32>(signature_[2u].y);
					let v3418 = (((v375 - (sqrt(((v3410 * v3410) + ((v3412 * v3412) + (v3411 * v3411)))) * 2f)) - ((v3414 * (bitcast<f32>(signature_[18u].y) * 2f)) / v38)) - (max((v375 - (v3414 * ((v38 * 12f) * sqrt((((v3415 * v3415) + (v3416 * v3416)) + (v3417 * v3417)))))), 0f) * 0.11f));
					v3406 = ((min(max((2f - (sqrt(((v364 * v364) + ((v363 * v363) + (v362 * v362)))) * 6.6666665f)), 0f), 1f) * 0.95f) * max(v3418, 0f));
					v3407 = v3413;
					v3408 = false;
				}
				var v3419 = v3407;
				var v3420 = v3406;
				if v3408 {
					v3419 = (v41 * v41);
					v3420 = (min((0.4f / (sqrt(((v364 * v364) + ((v363 * v363) + (v362 * v362)))) + 1e-06f)), 1f) * (-v370));
				}
				let v3421 = (v3420 * 2f);
				let v3422 = (v360 * ((v3419 * v39) * v460));
				v3403 = (v55 + (v467 + (v3422 * ((v364 * v3421) - v368))));
				v3404 = (v54 + (v466 + (v3422 * ((v363 * v3421) - v367))));
				v3405 = (v53 + (v465 + (v3422 * ((v362 * v3421) - v366))));
			}
			var v3423 = v3403;
			var v3424 = v3404;
			var v3425 = v3405;
			if (!select(v376, true, (signature_[21u].w != 0u))) {
				let v3426 = neighbor_count_[v75];
				var v3427 = v3405;
				var v3428 = v3404;
				var v3429 = v3403;
				if (v3426 == 4294967295u) {
					let v3430 = signature_[22u].z;
					let v3431 = v3430 + v34;
					let v3432 = point_[v3431];
					let v3433 = (v3432.w + 2654435769u);
					let v3434 = (((v3433 >> 16u) ^ v3433) * 2246822507u);
					let v3435 = (((v3434 >> 13u) ^ v3434) * 3266489909u);
					let v3436 = ((v3435 >> 16u) ^ v3435);
					let v3437 = ((v37 * 3e+01f) * 0.577f);
					let v3438 = (v3437 * ((f32((v3436 & 1023u)) + (-511.5f)) * 0.001953125f));
					let v3439 = (v3437 * ((f32(((v3436 >> 10u) & 1023u)) + (-511.5f)) * 0.001953125f));
					let v3440 = (v3437 * ((f32(((v3435 >> 20u) & 1023u)) + (-511.5f)) * 0.001953125f));
					let v3441 = min(max((1f - (((v3403 * v3440) + ((v3405 * v3438) + (v3404 * v3439))) / max(((v3440 * v3440) + ((v3438 * v3438) + (v3439 * v3439))), 1e-30f))), 0f), 1f);
					v3427 = (v3405 + (v3438 * v3441));
					v3428 = (v3404 + (v3439 * v3441));
					v3429 = (v3403 + (v3440 * v3441));
				}
				let v3442 = (v45 + (v460 * v3427));
				let v3443 = (v46 + (v460 * v3428));
				let v3444 = (v47 + (v460 * v3429));
				let v3445 = bitcast<f32>(signature_[1u].y);
				let v3446 = (v37 * 0.98f);
				var v3447 = v3444;
				var v3448 = v3443;
				var v3449 = v3442;
				var v3450 = v3429;
				var v3451 = v3428;
				var v3452 = v3427;
				if v379 {
					let v3453 = bitcast<f32>(signature_[6u].z);
					let v3454 = bitcast<f32>(signature_[6u].w);
					let v3455 = bitcast<f32>(signature_[7u].x);
					let v3456 = (((v3453 * v3453) + (v3454 * v3454)) + (v3455 * v3455));
					var v3457 = f32();
					var v3458 = f32();
					var v3459 = f32();
					var v3460 = f32();
					var v3461 = f32();
					var v3462 = f32();
					var v3463 = f32();
					var v3464 = f32();
					var v3465 = f32();
					var v3466 = true;
					if (!((abs(v3445) * v3456) < 1e-20f)) {
						let v3467 = sqrt(v3456);
						let v3468 = (v3467 * (-v3445));
						let v3469 = (1f / v3467);
						let v3470 = (v3453 * v3469);
						let v3471 = (v3454 * v3469);
						let v3472 = (v3455 * v3469);
						let v3473 = (abs(v3468) < 0.03f);
						var v3474 = f32();
						var v3475 = true;
						if (!v3473) {
							v3474 = sin(v3468);
							v3475 = false;
						}
						var v3476 = v3474;
						if v3475 {
							v3476 = (v3468 * (1f - ((v3468 * v3468) / 6f)));
						}
						let v3477 = select((1f - cos(v3468)), (v3468 * (v3476 * 0.5f)), v3473);
						let v3478 = bitcast<f32>(signature_[2u].w);
						let v3479 = bitcast<f32>(signature_[3u].x);
						let v3480 = bitcast<f32>(signature_[3u].y);
						let v3481 = ((v3471 * v3480) - (v3472 * v3479));
						let v3482 = ((v3472 * v3478) - (v3470 * v3480));
						let v3483 = ((v3470 * v3479) - (v3471 * v3478));
						let v3484 = bitcast<f32>(signature_[3u].z);
						let v3485 = bitcast<f32>(signature_[3u].w);
						let v3486 = bitcast<f32>(signature_[4u].x);
						let v3487 = ((v3471 * v3486) - (v3472 * v3485));
						let v3488 = ((v3472 * v3484) - (v3470 * v3486));
						let v3489 = ((v3470 * v3485) - (v3471 * v3484));
						let v3490 = bitcast<f32>(signature_[4u].y);
						let v3491 = bitcast<f32>(signature_[4u].z);
						let v3492 = bitcast<f32>(signature_[4u].w);
						let v3493 = ((v3471 * v3492) - (v3472 * v3491));
						let v3494 = ((v3472 * v3490) - (v3470 * v3492));
						let v3495 = ((v3470 * v3491) - (v3471 * v3490));
						v3457 = ((v3492 + (v3476 * v3495)) + (v3477 * ((v3470 * v3494) - (v3471 * v3493))));
						v3458 = ((v3491 + (v3476 * v3494)) + (v3477 * ((v3472 * v3493) - (v3470 * v3495))));
						v3459 = ((v3490 + (v3476 * v3493)) + (v3477 * ((v3471 * v3495) - (v3472 * v3494))));
						v3460 = ((v3486 + (v3476 * v3489)) + (v3477 * ((v3470 * v3488) - (v3471 * v3487))));
						v3461 = ((v3485 + (v3476 * v3488)) + (v3477 * ((v3472 * v3487) - (v3470 * v3489))));
						v3462 = ((v3484 + (v3476 * v3487)) + (v3477 * ((v3471 * v3489) - (v3472 * v3488))));
						v3463 = ((v3478 + (v3476 * v3481)) + (v3477 * ((v3471 * v3483) - (v3472 * v3482))));
						v3464 = ((v3479 + (v3476 * v3482)) + (v3477 * ((v3472 * v3481) - (v3470 * v3483))));
						v3465 = ((v3480 + (v3476 * v3483)) + (v3477 * ((v3470 * v3482) - (v3471 * v3481))));
						v3466 = false;
					}
					var v3496 = v3465;
					var v3497 = v3464;
					var v3498 = v3463;
					var v3499 = v3462;
					var v3500 = v3461;
					var v3501 = v3460;
					var v3502 = v3459;
					var v3503 = v3458;
					var v3504 = v3457;
					if v3466 {
						v3496 = bitcast<f32>(signature_[3u].y);
						v3497 = bitcast<f32>(signature_[3u].x);
						v3498 = bitcast<f32>(signature_[2u].w);
						v3499 = bitcast<f32>(signature_[3u].z);
						v3500 = bitcast<f32>(signature_[3u].w);
						v3501 = bitcast<f32>(signature_[4u].x);
						v3502 = bitcast<f32>(signature_[4u].y);
						v3503 = bitcast<f32>(signature_[4u].z);
						v3504 = bitcast<f32>(signature_[4u].w);
					}
					let v3505 = bitcast<f32>(signature_[5u].w);
					let v3506 = bitcast<f32>(signature_[6u].x);
					let v3507 = bitcast<f32>(signature_[6u].y);
					let v3508 = (bitcast<f32>(signature_[5u].x) - (v3445 * v3505));
					let v3509 = (bitcast<f32>(signature_[5u].y) - (v3445 * v3506));
					let v3510 = (bitcast<f32>(signature_[5u].z) - (v3445 * v3507));
					let v3511 = (v3442 - v3508);
					let v3512 = (v3443 - v3509);
					let v3513 = (v3444 - v3510);
					let v3514 = (((v3498 * v3511) + (v3497 * v3512)) + (v3496 * v3513));
					let v3515 = (((v3499 * v3511) + (v3500 * v3512)) + (v3501 * v3513));
					let v3516 = (((v3502 * v3511) + (v3503 * v3512)) + (v3504 * v3513));
					let v3517 = max((bitcast<f32>(signature_[7u].y) - v3446), 0f);
					let v3518 = max((bitcast<f32>(signature_[7u].z) - v3446), 0f);
					let v3519 = max((bitcast<f32>(signature_[7u].w) - v3446), 0f);
					var v3520 = v3444;
					var v3521 = v3443;
					var v3522 = v3442;
					var v3523 = v3429;
					var v3524 = v3428;
					var v3525 = v3427;
					if ((!(abs(v3516) <= v3519)) | ((!(abs(v3514) <= v3517)) | (!(abs(v3515) <= v3518)))) {
						let v3526 = min(max(v3514, (-v3517)), v3517);
						let v3527 = min(max(v3515, (-v3518)), v3518);
						let v3528 = min(max(v3516, (-v3519)), v3519);
						let v3529 = ((v3502 * v3528) + ((v3498 * v3526) + (v3499 * v3527)));
						let v3530 = ((v3503 * v3528) + ((v3497 * v3526) + (v3500 * v3527)));
						let v3531 = ((v3504 * v3528) + ((v3496 * v3526) + (v3501 * v3527)));
						let v3532 = (v3505 + ((v3454 * v3531) - (v3455 * v3530)));
						let v3533 = (v3506 + ((v3455 * v3529) - (v3453 * v3531)));
						let v3534 = (v3507 + ((v3453 * v3530) - (v3454 * v3529)));
						let v3535 = (v3427 - v3532);
						let v3536 = (v3428 - v3533);
						let v3537 = (v3429 - v3534);
						let v3538 = (select((-0f), 1f, (v3526 == v3514)) * ((v3496 * v3537) + ((v3498 * v3535) + (v3497 * v3536))));
						let v3539 = (select((-0f), 1f, (v3527 == v3515)) * ((v3501 * v3537) + ((v3499 * v3535) + (v3500 * v3536))));
						let v3540 = (select((-0f), 1f, (v3528 == v3516)) * ((v3504 * v3537) + ((v3502 * v3535) + (v3503 * v3536))));
						v3520 = (v3510 + v3531);
						v3521 = (v3509 + v3530);
						v3522 = (v3508 + v3529);
						v3523 = (v3534 + ((v3504 * v3540) + ((v3496 * v3538) + (v3501 * v3539))));
						v3524 = (v3533 + ((v3503 * v3540) + ((v3497 * v3538) + (v3500 * v3539))));
						v3525 = (v3532 + ((v3502 * v3540) + ((v3498 * v3538) + (v3499 * v3539))));
					}
					v3447 = v3520;
					v3448 = v3521;
					v3449 = v3522;
					v3450 = v3523;
					v3451 = v3524;
					v3452 = v3525;
				}
				var v3541 = true;
				if v446 {
					let v3542 = (v3449 - v45);
					let v3543 = (v3448 - v46);
					let v3544 = (v3447 - v47);
					let v3545 = v445 * 2u + v34;
					let v3546 = nearby_[v3545];
					let v3547 = (bitcast<f32>(v3546.y) - sqrt((((v3542 * v3542) + (v3543 * v3543)) + (v3544 * v3544))));
					var v3548 = true;
					if (!(v3547 > (v37 * select(3.2f, 2.5f, (signature_[9u].x == 0u))))) {
						let v3549 = signature_[23u].z;
						let v3550 = u32(atomicAdd(&state_[v33 * 4u + 5u], u32(1u)));
						let v3551 = v3549 * 4u + v3550;
						near_colliders_[v3551] = v34;
						v3548 = false;
					}
					var v3552 = false;
					if v3548 {
						nearby_[v3545].y = bitcast<u32>(v3547);
						v3552 = true;
					}
					v3541 = v3552;
				}
				var v3553 = v3427;
				var v3554 = v3428;
				var v3555 = v3429;
				if v3541 {
					let v3556 = signature_[22u].z;
					let v3557 = v3556 + v34;
					point_[v3557].x = bitcast<u32>(v3449);
					point_[v3557].y = bitcast<u32>(v3448);
					point_[v3557].z = bitcast<u32>(v3447);
					v3553 = v3452;
					v3554 = v3451;
					v3555 = v3450;
				}
				v3423 = min(max(v3555, (-1e+15f)), 1e+15f);
				v3424 = min(max(v3554, (-1e+15f)), 1e+15f);
				v3425 = min(max(v3553, (-1e+15f)), 1e+15f);
			}
			let v3558 = signature_[24u].z;
			let v3559 = v3558 + v34;
			motion_next_[v3559] = vec4u(bitcast<u32>(v3425), bitcast<u32>(v3424), bitcast<u32>(v3423), v52.w);
		}
	}
}

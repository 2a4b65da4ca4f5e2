@group(0) @binding(0) var<uniform> signature_: array<vec4u, 32>;
@group(0) @binding(20) var<uniform> materials_: array<vec4u, 96>;
@group(0) @binding(26) var<storage, read> colliders_: array<vec4u>;
@group(0) @binding(28) var<storage, read> bodies_: array<vec2u>;
@group(0) @binding(30) var<storage, read_write> impulse_sums_: array<atomic<i32>>;
@group(0) @binding(32) var<storage, read> neighbors_: array<u32>;
@group(0) @binding(33) var<storage, read> neighbor_count_: array<u32>;
@group(0) @binding(40) var<storage, read> pressure_point_: array<vec4u>;
@group(0) @binding(41) var<storage, read> density_state_: array<vec2u>;
@group(0) @binding(42) var<storage, read> contacts_: array<vec4u>;
@group(0) @binding(43) var<storage, read> nearest_walls_: array<vec4u>;
@group(0) @binding(45) var<storage, read_write> state_: array<atomic<u32>>;
@group(0) @binding(46) var<storage, read_write> point_: array<vec4u>;
@group(0) @binding(47) var<storage, read_write> nearby_: array<vec2u>;
@group(0) @binding(48) var<storage, read_write> near_colliders_: array<u32>;
@group(0) @binding(49) var<storage, read> motion_: array<vec4u>;
@group(0) @binding(50) var<storage, read_write> motion_next_: array<vec4u>;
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
		let v7 = signature_[25u].z;
		var v8 = u32();
		var v9 = u32();
		var v10 = true;
		if (v7 != 0u) {
			var v11 = u32();
			var v12 = u32();
			var v13 = true;
			if (v6 >= v7) {
				let v14 = (v6 - v7);
				let v15 = signature_[22u].z;
				let v16 = u32(atomicLoad(&state_[v15 * 4u]));
				var v17 = 4294967295u;
				if (v14 < v16) {
					let v18 = signature_[21u].z;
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
				let v26 = signature_[22u].z;
				let v27 = u32(atomicLoad(&state_[v26 * 4u + 8u]));
				var v28 = 4294967295u;
				if (v6 < v27) {
					let v29 = signature_[24u].x;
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
			let v35 = signature_[22u].z;
			v33 = v35;
			v34 = v6;
		}
		let v36 = u32(atomicLoad(&state_[v33 * 4u]));
		if (v34 < v36) {
			let v37 = signature_[16u].z;
			let v38 = v37 * 4u + v34;
			let v39 = neighbor_count_[v38];
			var v40 = u32();
			var v41 = f32();
			var v42 = f32();
			var v43 = f32();
			var v44 = false;
			var v45 = true;
			if ((v39 & 3221225472u) != 1073741824u) {
				let v46 = bitcast<f32>(signature_[0u].z);
				let v47 = (v46 * 2f);
				let v48 = (1f / v47);
				let v49 = (v48 * 0.43478262f);
				let v50 = bitcast<f32>(signature_[18u].x);
				let v51 = signature_[20u].x;
				let v52 = v51 + v34;
				let v53 = pressure_point_[v52];
				let v54 = bitcast<f32>(v53.x);
				let v55 = bitcast<f32>(v53.y);
				let v56 = bitcast<f32>(v53.z);
				let v57 = bitcast<f32>(v53.w);
				let v58 = (v57 * min(max(((v57 * 4f) + 3f), 0f), 1f));
				let v59 = signature_[24u].z;
				let v60 = v59 + v34;
				let v61 = motion_[v60];
				let v62 = bitcast<f32>(v61.x);
				let v63 = bitcast<f32>(v61.y);
				let v64 = bitcast<f32>(v61.z);
				let v65 = signature_[10u].x;
				let v66 = v65 + ((v61.w >> 24u) & 15u) * 6u;
				let v67 = signature_[20u].z;
				let v68 = v67 * 2u + v34;
				let v69 = density_state_[v68];
				let v70 = bitcast<f32>(v69.y);
				let v71 = max(bitcast<f32>(v69.x), 1f);
				let v72 = (1f / (v71 * v71));
				let v73 = signature_[22u].x;
				let v74 = (signature_[22u].y == 0u);
				let v75 = select(0f, v72, v74);
				let v76 = (v48 * v48);
				let v77 = (signature_[2u].z == 0u);
				let v78 = (v76 * (v76 * (v75 * select(4.4444447f, 3.2258065f, v77))));
				let v79 = (v47 * (v50 * 0.02f));
				let v80 = (v72 * 1e+01f);
				let v81 = select(0.07846711f, 0.05230768f, v77);
				let v82 = (v76 * v81);
				let v83 = select((v39 & 1073741823u), 0u, (v39 == 4294967295u));
				let v84 = signature_[16u].x;
				let v85 = v84 + v34;
				let v86 = neighbors_[v85 * 4u];
				let v87 = neighbors_[v85 * 4u + 1u];
				let v88 = neighbors_[v85 * 4u + 2u];
				let v89 = neighbors_[v85 * 4u + 3u];
				let v90 = signature_[17u].z;
				let v91 = (v90 > 2097152u);
				var v92 = 0u;
				if v91 {
					let v93 = v84 + u32(i32(((v90 << 2u) * ((signature_[17u].x + 5u) / 6u))) >> 2u);
					let v94 = v93 * 4u + v34;
					let v95 = neighbors_[v94];
					v92 = v95;
				}
				var v96 = 0f;
				var v97 = 0f;
				var v98 = 0f;
				var v99 = 0f;
				var v100 = 0f;
				var v101 = 0f;
				var v102 = 0f;
				var v103 = 0f;
				var v104 = 0f;
				var v105 = 0f;
				if (v83 != 0u) {
					let v106 = (((signature_[17u].x + 5u) / 6u) << 2u);
					let v107 = (v47 * (v47 * 1e-06f));
					let v108 = (bitcast<f32>(materials_[v66].y) + 1e-20f);
					let v109 = ((v46 * 0.1f) / bitcast<f32>(signature_[1u].x));
					let v110 = (v48 * select(0.011473591f, 0.0073862663f, v77));
					let v111 = (((v83 + 4294967295u) / 6u) + 1u);
					let v112 = v84 * 4u + v34;
					var v113 = v89;
					var v114 = v88;
					var v115 = v87;
					var v116 = v86;
					var v117 = 0u;
					var v118 = 1u;
					var v119 = v92;
					var v120 = 0f;
					var v121 = 0f;
					var v122 = 0f;
					var v123 = 0f;
					var v124 = 0f;
					var v125 = 0f;
					var v126 = 0f;
					var v127 = 0f;
					var v128 = 0f;
					var v129 = 0f;
					var v130 = f32();
					var v131 = f32();
					var v132 = f32();
					var v133 = f32();
					var v134 = f32();
					var v135 = f32();
					var v136 = f32();
					var v137 = f32();
					var v138 = f32();
					var v139 = f32();
					loop {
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
						let v150 = v123;
						let v151 = v124;
						let v152 = v125;
						let v153 = v126;
						let v154 = v127;
						let v155 = v128;
						let v156 = v129;
						let v157 = (v143 & 2097151u);
						let v158 = (rotate_in(v142, v143, 11u) & 2097151u);
						let v159 = (v142 >> 10u);
						let v160 = (v141 & 2097151u);
						let v161 = (rotate_in(v140, v141, 11u) & 2097151u);
						let v162 = (v140 >> 10u);
						var v163 = v162;
						var v164 = v161;
						var v165 = v160;
						var v166 = v159;
						var v167 = v158;
						var v168 = v157;
						if (v146 != 0u) {
							v163 = (((v146 << 1u) & 31457280u) | v162);
							v164 = (((v146 << 5u) & 31457280u) | v161);
							v165 = (((v146 << 9u) & 31457280u) | v160);
							v166 = (((v146 << 13u) & 31457280u) | v159);
							v167 = (((v146 << 17u) & 31457280u) | v158);
							v168 = (((v146 << 21u) & 31457280u) | v157);
						}
						let v169 = (v144 + 6u);
						var v170 = v140;
						var v171 = v141;
						var v172 = v142;
						var v173 = v143;
						var v174 = v146;
						if (v169 < v83) {
							let v175 = v85 + (v145 * v90);
							let v176 = neighbors_[v175 * 4u];
							let v177 = neighbors_[v175 * 4u + 1u];
							let v178 = neighbors_[v175 * 4u + 2u];
							let v179 = neighbors_[v175 * 4u + 3u];
							var v180 = 0u;
							if v91 {
								let v181 = v112 + ((v145 + v106) * v90);
								let v182 = neighbors_[v181];
								v180 = v182;
							}
							v170 = v179;
							v171 = v178;
							v172 = v177;
							v173 = v176;
							v174 = v180;
						}
						let v183 = v51 + v168;
						let v184 = pressure_point_[v183];
						let v185 = bitcast<f32>(v184.w);
						let v186 = (bitcast<f32>(v184.x) - v54);
						let v187 = (bitcast<f32>(v184.y) - v55);
						let v188 = (bitcast<f32>(v184.z) - v56);
						let v189 = ((v186 * v186) + ((v187 * v187) + (v107 + (v188 * v188))));
						let v190 = min(max((1f - (v49 * sqrt(v189))), 0f), 1f);
						let v191 = (0.5f - v190);
						let v192 = ((v191 * ((v191 * ((v191 * ((v191 * ((v191 * ((v191 * 65.807106f) + (-134.96011f))) + (-14.062117f))) + 94.18031f)) + (-15.15048f))) + (-28.091658f))) + 10.7829685f);
						let v193 = ((v190 * v190) * v192);
						let v194 = v59 + v168;
						let v195 = motion_[v194];
						let v196 = v65 + ((v195.w >> 24u) & 15u) * 6u;
						let v197 = (bitcast<f32>(materials_[v196].x) * v193);
						let v198 = (v185 * min(max(((v185 * 4f) + 3f), 0f), 1f));
						let v199 = (v198 * v193);
						let v200 = (bitcast<f32>(v195.x) - v62);
						let v201 = (bitcast<f32>(v195.y) - v63);
						let v202 = (bitcast<f32>(v195.z) - v64);
						let v203 = (2f / (v108 + bitcast<f32>(materials_[v196].y)));
						let v204 = min(v185, v57);
						let v205 = ((v204 * min(max(((v204 * 4f) + 3f), 0f), 1f)) - v204);
						let v206 = (v110 * (min(sqrt((((v200 * v200) + (v201 * v201)) + (v202 * v202))), v109) * (v205 * v193)));
						let v207 = min(max((1f - ((v76 * v189) * 0.20661156f)), 0f), 1f);
						let v208 = (v207 * v207);
						let v209 = (((v78 * v203) * (v208 * v208)) + ((1f / v189) * (((min(max((min(v198, v58) * (-2e+03f)), 0f), 7f) + 1f) * (max((1f - (v205 * 1e+06f)), 0f) * (v82 * max((v79 - (v80 * v203)), 0f)))) * v193)));
						let v210 = ((((v186 * v200) + (v187 * v201)) + (v188 * v202)) * v209);
						let v211 = v51 + v167;
						let v212 = pressure_point_[v211];
						let v213 = bitcast<f32>(v212.w);
						let v214 = (bitcast<f32>(v212.x) - v54);
						let v215 = (bitcast<f32>(v212.y) - v55);
						let v216 = (bitcast<f32>(v212.z) - v56);
						let v217 = ((v214 * v214) + ((v215 * v215) + (v107 + (v216 * v216))));
						let v218 = min(max((1f - (v49 * sqrt(v217))), 0f), 1f);
						let v219 = (0.5f - v218);
						let v220 = ((v219 * ((v219 * ((v219 * ((v219 * ((v219 * ((v219 * 65.807106f) + (-134.96011f))) + (-14.062117f))) + 94.18031f)) + (-15.15048f))) + (-28.091658f))) + 10.7829685f);
						let v221 = ((v218 * v218) * v220);
						let v222 = v59 + v167;
						let v223 = motion_[v222];
						let v224 = v65 + ((v223.w >> 24u) & 15u) * 6u;
						let v225 = (bitcast<f32>(materials_[v224].x) * v221);
						let v226 = (v213 * min(max(((v213 * 4f) + 3f), 0f), 1f));
						let v227 = (v226 * v221);
						let v228 = (bitcast<f32>(v223.x) - v62);
						let v229 = (bitcast<f32>(v223.y) - v63);
						let v230 = (bitcast<f32>(v223.z) - v64);
						let v231 = (2f / (v108 + bitcast<f32>(materials_[v224].y)));
						let v232 = min(v213, v57);
						let v233 = ((v232 * min(max(((v232 * 4f) + 3f), 0f), 1f)) - v232);
						let v234 = (v110 * (min(sqrt((((v228 * v228) + (v229 * v229)) + (v230 * v230))), v109) * (v233 * v221)));
						let v235 = min(max((1f - ((v76 * v217) * 0.20661156f)), 0f), 1f);
						let v236 = (v235 * v235);
						let v237 = (((v78 * v231) * (v236 * v236)) + ((1f / v217) * (((min(max((min(v226, v58) * (-2e+03f)), 0f), 7f) + 1f) * (max((1f - (v233 * 1e+06f)), 0f) * (v82 * max((v79 - (v80 * v231)), 0f)))) * v221)));
						let v238 = ((((v214 * v228) + (v215 * v229)) + (v216 * v230)) * v237);
						let v239 = v51 + v166;
						let v240 = pressure_point_[v239];
						let v241 = bitcast<f32>(v240.w);
						let v242 = (bitcast<f32>(v240.x) - v54);
						let v243 = (bitcast<f32>(v240.y) - v55);
						let v244 = (bitcast<f32>(v240.z) - v56);
						let v245 = ((v242 * v242) + ((v243 * v243) + (v107 + (v244 * v244))));
						let v246 = min(max((1f - (v49 * sqrt(v245))), 0f), 1f);
						let v247 = (0.5f - v246);
						let v248 = ((v247 * ((v247 * ((v247 * ((v247 * ((v247 * ((v247 * 65.807106f) + (-134.96011f))) + (-14.062117f))) + 94.18031f)) + (-15.15048f))) + (-28.091658f))) + 10.7829685f);
						let v249 = ((v246 * v246) * v248);
						let v250 = v59 + v166;
						let v251 = motion_[v250];
						let v252 = v65 + ((v251.w >> 24u) & 15u) * 6u;
						let v253 = (bitcast<f32>(materials_[v252].x) * v249);
						let v254 = (v241 * min(max(((v241 * 4f) + 3f), 0f), 1f));
						let v255 = (v254 * v249);
						let v256 = (bitcast<f32>(v251.x) - v62);
						let v257 = (bitcast<f32>(v251.y) - v63);
						let v258 = (bitcast<f32>(v251.z) - v64);
						let v259 = (2f / (v108 + bitcast<f32>(materials_[v252].y)));
						let v260 = min(v241, v57);
						let v261 = ((v260 * min(max(((v260 * 4f) + 3f), 0f), 1f)) - v260);
						let v262 = (v110 * (min(sqrt((((v256 * v256) + (v257 * v257)) + (v258 * v258))), v109) * (v261 * v249)));
						let v263 = min(max((1f - ((v76 * v245) * 0.20661156f)), 0f), 1f);
						let v264 = (v263 * v263);
						let v265 = (((v78 * v259) * (v264 * v264)) + ((1f / v245) * (((min(max((min(v254, v58) * (-2e+03f)), 0f), 7f) + 1f) * (max((1f - (v261 * 1e+06f)), 0f) * (v82 * max((v79 - (v80 * v259)), 0f)))) * v249)));
						let v266 = ((((v242 * v256) + (v243 * v257)) + (v244 * v258)) * v265);
						let v267 = v51 + v165;
						let v268 = pressure_point_[v267];
						let v269 = bitcast<f32>(v268.w);
						let v270 = (bitcast<f32>(v268.x) - v54);
						let v271 = (bitcast<f32>(v268.y) - v55);
						let v272 = (bitcast<f32>(v268.z) - v56);
						let v273 = ((v270 * v270) + ((v271 * v271) + (v107 + (v272 * v272))));
						let v274 = min(max((1f - (v49 * sqrt(v273))), 0f), 1f);
						let v275 = (0.5f - v274);
						let v276 = ((v275 * ((v275 * ((v275 * ((v275 * ((v275 * ((v275 * 65.807106f) + (-134.96011f))) + (-14.062117f))) + 94.18031f)) + (-15.15048f))) + (-28.091658f))) + 10.7829685f);
						let v277 = ((v274 * v274) * v276);
						let v278 = v59 + v165;
						let v279 = motion_[v278];
						let v280 = v65 + ((v279.w >> 24u) & 15u) * 6u;
						let v281 = (bitcast<f32>(materials_[v280].x) * v277);
						let v282 = (v269 * min(max(((v269 * 4f) + 3f), 0f), 1f));
						let v283 = (v282 * v277);
						let v284 = (bitcast<f32>(v279.x) - v62);
						let v285 = (bitcast<f32>(v279.y) - v63);
						let v286 = (bitcast<f32>(v279.z) - v64);
						let v287 = (2f / (v108 + bitcast<f32>(materials_[v280].y)));
						let v288 = min(v269, v57);
						let v289 = ((v288 * min(max(((v288 * 4f) + 3f), 0f), 1f)) - v288);
						let v290 = (v110 * (min(sqrt((((v284 * v284) + (v285 * v285)) + (v286 * v286))), v109) * (v289 * v277)));
						let v291 = min(max((1f - ((v76 * v273) * 0.20661156f)), 0f), 1f);
						let v292 = (v291 * v291);
						let v293 = (((v78 * v287) * (v292 * v292)) + ((1f / v273) * (((min(max((min(v282, v58) * (-2e+03f)), 0f), 7f) + 1f) * (max((1f - (v289 * 1e+06f)), 0f) * (v82 * max((v79 - (v80 * v287)), 0f)))) * v277)));
						let v294 = ((((v270 * v284) + (v271 * v285)) + (v272 * v286)) * v293);
						let v295 = v51 + v164;
						let v296 = pressure_point_[v295];
						let v297 = bitcast<f32>(v296.w);
						let v298 = (bitcast<f32>(v296.x) - v54);
						let v299 = (bitcast<f32>(v296.y) - v55);
						let v300 = (bitcast<f32>(v296.z) - v56);
						let v301 = ((v298 * v298) + ((v299 * v299) + (v107 + (v300 * v300))));
						let v302 = min(max((1f - (v49 * sqrt(v301))), 0f), 1f);
						let v303 = (0.5f - v302);
						let v304 = ((v303 * ((v303 * ((v303 * ((v303 * ((v303 * ((v303 * 65.807106f) + (-134.96011f))) + (-14.062117f))) + 94.18031f)) + (-15.15048f))) + (-28.091658f))) + 10.7829685f);
						let v305 = ((v302 * v302) * v304);
						let v306 = v59 + v164;
						let v307 = motion_[v306];
						let v308 = v65 + ((v307.w >> 24u) & 15u) * 6u;
						let v309 = (bitcast<f32>(materials_[v308].x) * v305);
						let v310 = (v297 * min(max(((v297 * 4f) + 3f), 0f), 1f));
						let v311 = (v310 * v305);
						let v312 = (((((v153 + (min((v198 - v185), 1f) * v193)) + (min((v226 - v213), 1f) * v221)) + (min((v254 - v241), 1f) * v249)) + (min((v282 - v269), 1f) * v277)) + (min((v310 - v297), 1f) * v305));
						let v313 = (bitcast<f32>(v307.x) - v62);
						let v314 = (bitcast<f32>(v307.y) - v63);
						let v315 = (bitcast<f32>(v307.z) - v64);
						let v316 = (2f / (v108 + bitcast<f32>(materials_[v308].y)));
						let v317 = min(v297, v57);
						let v318 = ((v317 * min(max(((v317 * 4f) + 3f), 0f), 1f)) - v317);
						let v319 = (v110 * (min(sqrt((((v313 * v313) + (v314 * v314)) + (v315 * v315))), v109) * (v318 * v305)));
						let v320 = (((((((((v154 + (v200 * v206)) + (v186 * v210)) + (v228 * v234)) + (v214 * v238)) + (v256 * v262)) + (v242 * v266)) + (v284 * v290)) + (v270 * v294)) + (v313 * v319));
						let v321 = (((((((((v155 + (v201 * v206)) + (v187 * v210)) + (v229 * v234)) + (v215 * v238)) + (v257 * v262)) + (v243 * v266)) + (v285 * v290)) + (v271 * v294)) + (v314 * v319));
						let v322 = (((((((((v156 + (v202 * v206)) + (v188 * v210)) + (v230 * v234)) + (v216 * v238)) + (v258 * v262)) + (v244 * v266)) + (v286 * v290)) + (v272 * v294)) + (v315 * v319));
						let v323 = min(max((1f - ((v76 * v301) * 0.20661156f)), 0f), 1f);
						let v324 = (v323 * v323);
						let v325 = (((v78 * v316) * (v324 * v324)) + ((1f / v301) * (((min(max((min(v310, v58) * (-2e+03f)), 0f), 7f) + 1f) * (max((1f - (v318 * 1e+06f)), 0f) * (v82 * max((v79 - (v80 * v316)), 0f)))) * v305)));
						let v326 = ((((v298 * v313) + (v299 * v314)) + (v300 * v315)) * v325);
						let v327 = v51 + v163;
						let v328 = pressure_point_[v327];
						let v329 = bitcast<f32>(v328.w);
						let v330 = (bitcast<f32>(v328.x) - v54);
						let v331 = (bitcast<f32>(v328.y) - v55);
						let v332 = (bitcast<f32>(v328.z) - v56);
						let v333 = ((v330 * v330) + ((v331 * v331) + (v107 + (v332 * v332))));
						let v334 = min(max((1f - (v49 * sqrt(v333))), 0f), 1f);
						let v335 = (0.5f - v334);
						let v336 = ((v335 * ((v335 * ((v335 * ((v335 * ((v335 * ((v335 * 65.807106f) + (-134.96011f))) + (-14.062117f))) + 94.18031f)) + (-15.15048f))) + (-28.091658f))) + 10.7829685f);
						let v337 = ((v334 * v334) * v336);
						let v338 = v59 + v163;
						let v339 = motion_[v338];
						let v340 = v65 + ((v339.w >> 24u) & 15u) * 6u;
						let v341 = (bitcast<f32>(materials_[v340].x) * v337);
						let v342 = ((((((v147 + (v186 * v197)) + (v214 * v225)) + (v242 * v253)) + (v270 * v281)) + (v298 * v309)) + (v330 * v341));
						let v343 = ((((((v148 + (v187 * v197)) + (v215 * v225)) + (v243 * v253)) + (v271 * v281)) + (v299 * v309)) + (v331 * v341));
						let v344 = ((((((v149 + (v188 * v197)) + (v216 * v225)) + (v244 * v253)) + (v272 * v281)) + (v300 * v309)) + (v332 * v341));
						let v345 = (v329 * min(max(((v329 * 4f) + 3f), 0f), 1f));
						let v346 = (v345 * v337);
						let v347 = ((((((v150 + (v186 * v199)) + (v214 * v227)) + (v242 * v255)) + (v270 * v283)) + (v298 * v311)) + (v330 * v346));
						let v348 = ((((((v151 + (v187 * v199)) + (v215 * v227)) + (v243 * v255)) + (v271 * v283)) + (v299 * v311)) + (v331 * v346));
						let v349 = ((((((v152 + (v188 * v199)) + (v216 * v227)) + (v244 * v255)) + (v272 * v283)) + (v300 * v311)) + (v332 * v346));
						let v350 = (v312 + (min((v345 - v329), 1f) * v337));
						let v351 = (bitcast<f32>(v339.x) - v62);
						let v352 = (bitcast<f32>(v339.y) - v63);
						let v353 = (bitcast<f32>(v339.z) - v64);
						let v354 = (2f / (v108 + bitcast<f32>(materials_[v340].y)));
						let v355 = min(v329, v57);
						let v356 = ((v355 * min(max(((v355 * 4f) + 3f), 0f), 1f)) - v355);
						let v357 = (v110 * (min(sqrt((((v351 * v351) + (v352 * v352)) + (v353 * v353))), v109) * (v356 * v337)));
						let v358 = min(max((1f - ((v76 * v333) * 0.20661156f)), 0f), 1f);
						let v359 = (v358 * v358);
						let v360 = (((v78 * v354) * (v359 * v359)) + ((1f / v333) * (((min(max((min(v345, v58) * (-2e+03f)), 0f), 7f) + 1f) * (max((1f - (v356 * 1e+06f)), 0f) * (v82 * max((v79 - (v80 * v354)), 0f)))) * v337)));
						let v361 = ((((v330 * v351) + (v331 * v352)) + (v332 * v353)) * v360);
						let v362 = (((v320 + (v298 * v326)) + (v351 * v357)) + (v330 * v361));
						let v363 = (((v321 + (v299 * v326)) + (v352 * v357)) + (v331 * v361));
						let v364 = (((v322 + (v300 * v326)) + (v353 * v357)) + (v332 * v361));
						if (v145 == v111) {
							v130 = v342;
							v131 = v343;
							v132 = v344;
							v133 = v347;
							v134 = v348;
							v135 = v349;
							v136 = v350;
							v137 = v362;
							v138 = v363;
							v139 = v364;
							break;
						}
						else {
							v113 = v170;
							v114 = v171;
							v115 = v172;
							v116 = v173;
							v117 = v169;
							v118 = (v145 + 1u);
							v119 = v174;
							v120 = v342;
							v121 = v343;
							v122 = v344;
							v123 = v347;
							v124 = v348;
							v125 = v349;
							v126 = v350;
							v127 = v362;
							v128 = v363;
							v129 = v364;
							continue;
						}
					}
					v96 = v130;
					v97 = v131;
					v98 = v132;
					v99 = v133;
					v100 = v134;
					v101 = v135;
					v102 = v136;
					v103 = v137;
					v104 = v138;
					v105 = v139;
				}
				let v365 = (1f / bitcast<f32>(materials_[v66 + 1u].x));
				let v366 = (v48 * v81);
				let v367 = (v366 * v96);
				let v368 = (v366 * v97);
				let v369 = (v366 * v98);
				let v370 = (v366 * bitcast<f32>(materials_[v66].x));
				let v371 = ((v58 * v367) + (v99 * v370));
				let v372 = ((v58 * v368) + (v100 * v370));
				let v373 = ((v58 * v369) + (v101 * v370));
				let v374 = (min(v58, v70) - (abs((v58 - v70)) * 0.7f));
				var v375 = 0f;
				if ((v61.w & 1073741824u) != 0u) {
					let v376 = bitcast<f32>(signature_[1u].w);
					let v377 = bitcast<f32>(signature_[2u].x);
					let v378 = bitcast<f32>(signature_[2u].y);
					let v379 = min(max((min((v70 * (-1.5f)), 0.008f) - v70), 0f), min((min(((v46 * 4e+02f) * sqrt((((v376 * v376) + (v377 * v377)) + (v378 * v378)))), 101f) / (v50 * v50)), 0.07f));
					v375 = v379;
				}
				let v380 = (v374 * min(max((2f - (select(0.09739087f, 0.06269657f, v77) * v102)), 0f), 1f));
				let v381 = (materials_[v66 + 4u].x != 0u);
				let v382 = (!v381);
				let v383 = (v46 * 3.2f);
				let v384 = (signature_[8u].z != 0u);
				var v385 = 0u;
				if v384 {
					let v386 = (bitcast<f32>(signature_[1u].y) + bitcast<f32>(signature_[1u].x));
					let v387 = bitcast<f32>(signature_[6u].z);
					let v388 = bitcast<f32>(signature_[6u].w);
					let v389 = bitcast<f32>(signature_[7u].x);
					let v390 = (((v387 * v387) + (v388 * v388)) + (v389 * v389));
					var v391 = f32();
					var v392 = f32();
					var v393 = f32();
					var v394 = f32();
					var v395 = f32();
					var v396 = f32();
					var v397 = f32();
					var v398 = f32();
					var v399 = f32();
					var v400 = true;
					if (!((abs(v386) * v390) < 1e-20f)) {
						let v401 = sqrt(v390);
						let v402 = (v401 * (-v386));
						let v403 = (1f / v401);
						let v404 = (v387 * v403);
						let v405 = (v388 * v403);
						let v406 = (v389 * v403);
						let v407 = (abs(v402) < 0.03f);
						var v408 = f32();
						var v409 = true;
						if (!v407) {
							v408 = sin(v402);
							v409 = false;
						}
						var v410 = v408;
						if v409 {
							v410 = (v402 * (1f - ((v402 * v402) / 6f)));
						}
						let v411 = select((1f - cos(v402)), (v402 * (v410 * 0.5f)), v407);
						let v412 = bitcast<f32>(signature_[2u].w);
						let v413 = bitcast<f32>(signature_[3u].x);
						let v414 = bitcast<f32>(signature_[3u].y);
						let v415 = ((v405 * v414) - (v406 * v413));
						let v416 = ((v406 * v412) - (v404 * v414));
						let v417 = ((v404 * v413) - (v405 * v412));
						let v418 = bitcast<f32>(signature_[3u].z);
						let v419 = bitcast<f32>(signature_[3u].w);
						let v420 = bitcast<f32>(signature_[4u].x);
						let v421 = ((v405 * v420) - (v406 * v419));
						let v422 = ((v406 * v418) - (v404 * v420));
						let v423 = ((v404 * v419) - (v405 * v418));
						let v424 = bitcast<f32>(signature_[4u].y);
						let v425 = bitcast<f32>(signature_[4u].z);
						let v426 = bitcast<f32>(signature_[4u].w);
						let v427 = ((v405 * v426) - (v406 * v425));
						let v428 = ((v406 * v424) - (v404 * v426));
						let v429 = ((v404 * v425) - (v405 * v424));
						v391 = ((v426 + (v410 * v429)) + (v411 * ((v404 * v428) - (v405 * v427))));
						v392 = ((v425 + (v410 * v428)) + (v411 * ((v406 * v427) - (v404 * v429))));
						v393 = ((v424 + (v410 * v427)) + (v411 * ((v405 * v429) - (v406 * v428))));
						v394 = ((v420 + (v410 * v423)) + (v411 * ((v404 * v422) - (v405 * v421))));
						v395 = ((v419 + (v410 * v422)) + (v411 * ((v406 * v421) - (v404 * v423))));
						v396 = ((v418 + (v410 * v421)) + (v411 * ((v405 * v423) - (v406 * v422))));
						v397 = ((v412 + (v410 * v415)) + (v411 * ((v405 * v417) - (v406 * v416))));
						v398 = ((v413 + (v410 * v416)) + (v411 * ((v406 * v415) - (v404 * v417))));
						v399 = ((v414 + (v410 * v417)) + (v411 * ((v404 * v416) - (v405 * v415))));
						v400 = false;
					}
					var v430 = v399;
					var v431 = v398;
					var v432 = v397;
					var v433 = v396;
					var v434 = v395;
					var v435 = v394;
					var v436 = v393;
					var v437 = v392;
					var v438 = v391;
					if v400 {
						v430 = bitcast<f32>(signature_[3u].y);
						v431 = bitcast<f32>(signature_[3u].x);
						v432 = bitcast<f32>(signature_[2u].w);
						v433 = bitcast<f32>(signature_[3u].z);
						v434 = bitcast<f32>(signature_[3u].w);
						v435 = bitcast<f32>(signature_[4u].x);
						v436 = bitcast<f32>(signature_[4u].y);
						v437 = bitcast<f32>(signature_[4u].z);
						v438 = bitcast<f32>(signature_[4u].w);
					}
					let v439 = (v54 - (bitcast<f32>(signature_[5u].x) - (v386 * bitcast<f32>(signature_[5u].w))));
					let v440 = (v55 - (bitcast<f32>(signature_[5u].y) - (v386 * bitcast<f32>(signature_[6u].x))));
					let v441 = (v56 - (bitcast<f32>(signature_[5u].z) - (v386 * bitcast<f32>(signature_[6u].y))));
					let v442 = (((v432 * v439) + (v431 * v440)) + (v430 * v441));
					let v443 = (((v433 * v439) + (v434 * v440)) + (v435 * v441));
					let v444 = (((v436 * v439) + (v437 * v440)) + (v438 * v441));
					let v445 = (bitcast<f32>(signature_[7u].y) - v383);
					let v446 = (bitcast<f32>(signature_[7u].z) - v383);
					let v447 = (bitcast<f32>(signature_[7u].w) - v383);
					var v448 = 0u;
					if (max(max((abs(v442) - v445), (abs(v443) - v446)), (abs(v444) - v447)) > 0f) {
						let v449 = ((((select(0u, 2u, (v443 > v446)) | u32((v443 < (-v446)))) << 2u) | (select(0u, 2u, (v442 > v445)) | u32((v442 < (-v445))))) | ((select(0u, 2u, (v444 > v447)) | u32((v444 < (-v447)))) << 4u));
						v448 = v449;
					}
					v385 = v448;
				}
				let v450 = signature_[23u].z;
				let v451 = (signature_[23u].w != 0u);
				var v452 = 0u;
				var v453 = 0u;
				var v454 = 0u;
				if v451 {
					let v455 = signature_[21u].x;
					let v456 = v455 + v34 * 2u;
					let v457 = v450 * 2u + v34;
					let v458 = nearby_[v457];
					v452 = (vec2u(v458.x, v458.y).x & 15u);
					v453 = v90;
					v454 = v456;
				}
				var v459 = f32();
				var v460 = f32();
				var v461 = f32();
				var v462 = f32();
				var v463 = true;
				if v382 {
					let v464 = bitcast<f32>(signature_[1u].x);
					v459 = (bitcast<f32>(signature_[2u].y) * v464);
					v460 = (bitcast<f32>(signature_[2u].x) * v464);
					v461 = (bitcast<f32>(signature_[1u].w) * v464);
					v462 = v464;
					v463 = false;
				}
				var v465 = v462;
				var v466 = v461;
				var v467 = v460;
				var v468 = v459;
				if v463 {
					v465 = bitcast<f32>(signature_[1u].x);
					v466 = 0f;
					v467 = 0f;
					v468 = 0f;
				}
				let v469 = (v365 * (bitcast<f32>(signature_[18u].w) * v465));
				let v470 = (v466 + (v103 * v469));
				let v471 = (v467 + (v104 * v469));
				let v472 = (v468 + (v105 * v469));
				var v473 = f32();
				var v474 = f32();
				var v475 = f32();
				var v476 = true;
				if ((v452 | v385) != 0u) {
					var v477 = 0u;
					if (v385 != 0u) {
						let v478 = (v465 + bitcast<f32>(signature_[1u].y));
						let v479 = bitcast<f32>(signature_[6u].z);
						let v480 = bitcast<f32>(signature_[6u].w);
						let v481 = bitcast<f32>(signature_[7u].x);
						let v482 = (((v479 * v479) + (v480 * v480)) + (v481 * v481));
						var v483 = f32();
						var v484 = f32();
						var v485 = f32();
						var v486 = f32();
						var v487 = f32();
						var v488 = f32();
						var v489 = f32();
						var v490 = f32();
						var v491 = f32();
						var v492 = true;
						if (!((abs(v478) * v482) < 1e-20f)) {
							let v493 = sqrt(v482);
							let v494 = (v493 * (-v478));
							let v495 = (1f / v493);
							let v496 = (v479 * v495);
							let v497 = (v480 * v495);
							let v498 = (v481 * v495);
							let v499 = (abs(v494) < 0.03f);
							var v500 = f32();
							var v501 = true;
							if (!v499) {
								v500 = sin(v494);
								v501 = false;
							}
							var v502 = v500;
							if v501 {
								v502 = (v494 * (1f - ((v494 * v494) / 6f)));
							}
							let v503 = select((1f - cos(v494)), (v494 * (v502 * 0.5f)), v499);
							let v504 = bitcast<f32>(signature_[2u].w);
							let v505 = bitcast<f32>(signature_[3u].x);
							let v506 = bitcast<f32>(signature_[3u].y);
							let v507 = ((v497 * v506) - (v498 * v505));
							let v508 = ((v498 * v504) - (v496 * v506));
							let v509 = ((v496 * v505) - (v497 * v504));
							let v510 = bitcast<f32>(signature_[3u].z);
							let v511 = bitcast<f32>(signature_[3u].w);
							let v512 = bitcast<f32>(signature_[4u].x);
							let v513 = ((v497 * v512) - (v498 * v511));
							let v514 = ((v498 * v510) - (v496 * v512));
							let v515 = ((v496 * v511) - (v497 * v510));
							let v516 = bitcast<f32>(signature_[4u].y);
							let v517 = bitcast<f32>(signature_[4u].z);
							let v518 = bitcast<f32>(signature_[4u].w);
							let v519 = ((v497 * v518) - (v498 * v517));
							let v520 = ((v498 * v516) - (v496 * v518));
							let v521 = ((v496 * v517) - (v497 * v516));
							v483 = ((v518 + (v502 * v521)) + (v503 * ((v496 * v520) - (v497 * v519))));
							v484 = ((v517 + (v502 * v520)) + (v503 * ((v498 * v519) - (v496 * v521))));
							v485 = ((v516 + (v502 * v519)) + (v503 * ((v497 * v521) - (v498 * v520))));
							v486 = ((v512 + (v502 * v515)) + (v503 * ((v496 * v514) - (v497 * v513))));
							v487 = ((v511 + (v502 * v514)) + (v503 * ((v498 * v513) - (v496 * v515))));
							v488 = ((v510 + (v502 * v513)) + (v503 * ((v497 * v515) - (v498 * v514))));
							v489 = ((v504 + (v502 * v507)) + (v503 * ((v497 * v509) - (v498 * v508))));
							v490 = ((v505 + (v502 * v508)) + (v503 * ((v498 * v507) - (v496 * v509))));
							v491 = ((v506 + (v502 * v509)) + (v503 * ((v496 * v508) - (v497 * v507))));
							v492 = false;
						}
						var v522 = v491;
						var v523 = v490;
						var v524 = v489;
						var v525 = v488;
						var v526 = v487;
						var v527 = v486;
						var v528 = v485;
						var v529 = v484;
						var v530 = v483;
						if v492 {
							v522 = bitcast<f32>(signature_[3u].y);
							v523 = bitcast<f32>(signature_[3u].x);
							v524 = bitcast<f32>(signature_[2u].w);
							v525 = bitcast<f32>(signature_[3u].z);
							v526 = bitcast<f32>(signature_[3u].w);
							v527 = bitcast<f32>(signature_[4u].x);
							v528 = bitcast<f32>(signature_[4u].y);
							v529 = bitcast<f32>(signature_[4u].z);
							v530 = bitcast<f32>(signature_[4u].w);
						}
						let v531 = (v54 - (bitcast<f32>(signature_[5u].x) - (v478 * bitcast<f32>(signature_[5u].w))));
						let v532 = (v55 - (bitcast<f32>(signature_[5u].y) - (v478 * bitcast<f32>(signature_[6u].x))));
						let v533 = (v56 - (bitcast<f32>(signature_[5u].z) - (v478 * bitcast<f32>(signature_[6u].y))));
						let v534 = (((v524 * v531) + (v523 * v532)) + (v522 * v533));
						let v535 = (((v525 * v531) + (v526 * v532)) + (v527 * v533));
						let v536 = (((v528 * v531) + (v529 * v532)) + (v530 * v533));
						let v537 = bitcast<f32>(signature_[7u].y);
						let v538 = bitcast<f32>(signature_[7u].z);
						let v539 = bitcast<f32>(signature_[7u].w);
						var v540 = v385;
						var v541 = 0u;
						var v542 = u32();
						loop {
							let v543 = v540;
							let v544 = v541;
							let v545 = countTrailingZeros(v543);
							let v546 = select(0f, 1f, (v545 < 2u));
							let v547 = select(0f, 1f, ((v545 & 30u) == 2u));
							let v548 = select(0f, 1f, (v545 > 3u));
							let v549 = ((v545 & 1u) == 0u);
							let v550 = select((-v548), v548, v549);
							let v551 = select((-v547), v547, v549);
							let v552 = select((-v546), v546, v549);
							let v553 = (((v539 * v548) + ((v537 * v546) + (v538 * v547))) + ((v536 * v550) + ((v534 * v552) + (v535 * v551))));
							let v554 = ((v528 * v550) + ((v524 * v552) + (v525 * v551)));
							let v555 = ((v529 * v550) + ((v523 * v552) + (v526 * v551)));
							let v556 = ((v530 * v550) + ((v522 * v552) + (v527 * v551)));
							var v557 = 0u;
							if (v544 != 0u) {
								var v558 = v544;
								var v559 = u32();
								loop {
									let v560 = v558;
									let v561 = (v560 + 4294967295u);
									let v562 = v561 * 2u;
									let v563 = stack[v562 * 4u + 106u];
									var v564 = v560;
									var v565 = true;
									if (bitcast<f32>(v563) > v553) {
										if (v560 < 5u) {
											let v566 = v560 * 2u;
											let v567 = stack[v562 * 4u + 103u];
											let v568 = stack[v562 * 4u + 104u];
											let v569 = stack[v562 * 4u + 105u];
											let v570 = stack[v562 * 4u + 106u];
											let v571 = stack[v562 * 4u + 107u];
											let v572 = stack[v562 * 4u + 108u];
											let v573 = stack[v562 * 4u + 109u];
											let v574 = stack[v562 * 4u + 110u];
											stack[v566 * 4u + 103u] = v567;
											stack[v566 * 4u + 104u] = v568;
											stack[v566 * 4u + 105u] = v569;
											stack[v566 * 4u + 106u] = v570;
											stack[v566 * 4u + 107u] = v571;
											stack[v566 * 4u + 108u] = v572;
											stack[v566 * 4u + 109u] = v573;
											stack[v566 * 4u + 110u] = v574;
										}
										v564 = 0u;
										v565 = (v561 == 0u);
									}
									if v565 {
										v559 = v564;
										break;
									}
									else {
										v558 = v561;
										continue;
									}
								}
								v557 = v559;
							}
							if (v557 < 5u) {
								let v575 = v557 * 2u;
								stack[v575 * 4u + 103u] = bitcast<u32>(v554);
								stack[v575 * 4u + 104u] = bitcast<u32>(v555);
								stack[v575 * 4u + 105u] = bitcast<u32>(v556);
								stack[v575 * 4u + 106u] = bitcast<u32>(v553);
								stack[v575 * 4u + 107u] = 1065353216u;
								stack[v575 * 4u + 108u] = 4294967295u;
								stack[v575 * 4u + 109u] = 0u;
								stack[v575 * 4u + 110u] = 2137108966u;
							}
							let v576 = (min(v544, 4u) + 1u);
							let v577 = ((v543 + 4294967295u) & v543);
							if (v577 == 0u) {
								v542 = v576;
								break;
							}
							else {
								v540 = v577;
								v541 = v576;
								continue;
							}
						}
						v477 = v542;
					}
					let v578 = (v452 == 0u);
					var v579 = v477;
					if (!v578) {
						let v580 = (v452 != 1u);
						let v581 = signature_[13u].x;
						var v582 = 0u;
						var v583 = v477;
						var v584 = u32();
						loop {
							let v585 = v582;
							let v586 = v583;
							let v587 = v454 + (v585 * v453) * 2u;
							let v588 = contacts_[v587];
							let v589 = bitcast<f32>(v588.x);
							let v590 = bitcast<f32>(v588.y);
							let v591 = bitcast<f32>(v588.z);
							let v592 = bitcast<f32>(v588.w);
							let v593 = contacts_[v587 + 1u];
							let v594 = bitcast<f32>(v593.x);
							let v595 = bitcast<f32>(v593.y);
							let v596 = bitcast<f32>(v593.z);
							let v597 = (v593.w & 4095u);
							var v598 = 0f;
							if v580 {
								let v599 = v581 + v597 * 27u;
								let v600 = colliders_[v599 + 26u];
								v598 = ((bitcast<f32>(v600.y) + bitcast<f32>(v600.z)) + bitcast<f32>(v600.w));
							}
							let v601 = (v593.w >> 12u);
							let v602 = (((v594 * v594) + (v595 * v595)) + (v596 * v596));
							let v603 = (v602 > 0f);
							let v604 = (((v589 * v594) + (v590 * v595)) + (v591 * v596));
							let v605 = ((v604 < 0f) & ((v604 * v604) > (v602 * 0.85f)));
							let v606 = select(3e+38f, v598, (v598 > 0f));
							var v607 = 0u;
							if (v586 != 0u) {
								var v608 = v586;
								var v609 = u32();
								loop {
									let v610 = v608;
									let v611 = (v610 + 4294967295u);
									let v612 = v611 * 2u;
									let v613 = stack[v612 * 4u + 106u];
									var v614 = v610;
									var v615 = true;
									if (bitcast<f32>(v613) > v592) {
										if (v610 < 5u) {
											let v616 = v610 * 2u;
											let v617 = stack[v612 * 4u + 103u];
											let v618 = stack[v612 * 4u + 104u];
											let v619 = stack[v612 * 4u + 105u];
											let v620 = stack[v612 * 4u + 106u];
											let v621 = stack[v612 * 4u + 107u];
											let v622 = stack[v612 * 4u + 108u];
											let v623 = stack[v612 * 4u + 109u];
											let v624 = stack[v612 * 4u + 110u];
											stack[v616 * 4u + 103u] = v617;
											stack[v616 * 4u + 104u] = v618;
											stack[v616 * 4u + 105u] = v619;
											stack[v616 * 4u + 106u] = v620;
											stack[v616 * 4u + 107u] = v621;
											stack[v616 * 4u + 108u] = v622;
											stack[v616 * 4u + 109u] = v623;
											stack[v616 * 4u + 110u] = v624;
										}
										v614 = 0u;
										v615 = (v611 == 0u);
									}
									if v615 {
										v609 = v614;
										break;
									}
									else {
										v608 = v611;
										continue;
									}
								}
								v607 = v609;
							}
							if (v607 < 5u) {
								let v625 = v607 * 2u;
								stack[v625 * 4u + 103u] = bitcast<u32>(v589);
								stack[v625 * 4u + 104u] = bitcast<u32>(v590);
								stack[v625 * 4u + 105u] = bitcast<u32>(v591);
								stack[v625 * 4u + 106u] = bitcast<u32>(v592);
								stack[v625 * 4u + 107u] = 1065353216u;
								stack[v625 * 4u + 108u] = v597;
								stack[v625 * 4u + 109u] = ((select(0u, 1048576u, v603) | v601) | select(0u, 2097152u, v605));
								stack[v625 * 4u + 110u] = bitcast<u32>(v606);
							}
							let v626 = (min(v586, 4u) + 1u);
							let v627 = (v585 + 1u);
							if (v627 == v452) {
								v584 = v626;
								break;
							}
							else {
								v582 = v627;
								v583 = v626;
								continue;
							}
						}
						v579 = v584;
					}
					stack[102u] = v579;
					let v628 = (v579 > 1u);
					if ((v452 != 0u) & v628) {
						var v629 = 0u;
						loop {
							let v630 = v629;
							let v631 = v630 * 2u;
							let v632 = stack[v631 * 4u + 106u];
							stack[v630 * 4u] = bitcast<u32>(bitcast<f32>(v632));
							let v633 = stack[v631 * 4u + 103u];
							let v634 = stack[v631 * 4u + 104u];
							let v635 = stack[v631 * 4u + 105u];
							stack[v630 * 4u + 1u] = v633;
							stack[v630 * 4u + 2u] = v634;
							stack[v630 * 4u + 3u] = v635;
							let v636 = (v630 + 1u);
							if (v636 == v579) {
								break;
							}
							else {
								v629 = v636;
								continue;
							}
						}
						let v637 = stack[0u];
						let v638 = bitcast<f32>(v637);
						var v639 = 0u;
						loop {
							let v640 = v639;
							let v641 = stack[v640 * 4u];
							let v642 = stack[v640 * 4u + 1u];
							let v643 = bitcast<f32>(v642);
							let v644 = stack[v640 * 4u + 2u];
							let v645 = bitcast<f32>(v644);
							let v646 = stack[v640 * 4u + 3u];
							let v647 = bitcast<f32>(v646);
							var v648 = v647;
							var v649 = v645;
							var v650 = v643;
							var v651 = bitcast<f32>(v641);
							var v652 = 0u;
							var v653 = f32();
							var v654 = f32();
							var v655 = f32();
							var v656 = f32();
							loop {
								let v657 = v648;
								let v658 = v649;
								let v659 = v650;
								let v660 = v651;
								let v661 = v652;
								let v662 = stack[v661 * 4u + 1u];
								let v663 = bitcast<f32>(v662);
								let v664 = stack[v661 * 4u + 2u];
								let v665 = bitcast<f32>(v664);
								let v666 = stack[v661 * 4u + 3u];
								let v667 = bitcast<f32>(v666);
								let v668 = min(max((((((v643 * v663) + (v645 * v665)) + (v647 * v667)) + (-0.42f)) * 16.666666f), 0f), 1f);
								var v669 = v660;
								var v670 = v659;
								var v671 = v658;
								var v672 = v657;
								if (!((v661 == v640) | (v668 == 0f))) {
									let v673 = stack[v661 * 4u];
									let v674 = bitcast<f32>(v673);
									let v675 = (max((v638 * (1f - (((v659 * v663) + (v658 * v665)) + (v657 * v667)))), 0f) + 1e-09f);
									let v676 = min(max(((((v660 - v674) * 0.5f) / v675) + 0.5f), 0f), 1f);
									let v677 = (v668 * v676);
									let v678 = (v659 + ((v663 - v659) * v677));
									let v679 = (v658 + ((v665 - v658) * v677));
									let v680 = (v657 + ((v667 - v657) * v677));
									let v681 = inverseSqrt((((v680 * v680) + ((v678 * v678) + (v679 * v679))) + 1e-30f));
									v669 = (v660 + (v677 * ((v674 - v660) - (v675 * (1f - v676)))));
									v670 = (v681 * v678);
									v671 = (v681 * v679);
									v672 = (v681 * v680);
								}
								let v682 = (v661 + 1u);
								if (v682 == v579) {
									v653 = v669;
									v654 = v670;
									v655 = v671;
									v656 = v672;
									break;
								}
								else {
									v648 = v672;
									v649 = v671;
									v650 = v670;
									v651 = v669;
									v652 = v682;
									continue;
								}
							}
							let v683 = v640 * 2u;
							stack[v683 * 4u + 106u] = bitcast<u32>(v653);
							stack[v683 * 4u + 103u] = bitcast<u32>(v654);
							stack[v683 * 4u + 104u] = bitcast<u32>(v655);
							stack[v683 * 4u + 105u] = bitcast<u32>(v656);
							let v684 = (v640 + 1u);
							if (v684 == v579) {
								break;
							}
							else {
								v639 = v684;
								continue;
							}
						}
					}
					if v628 {
						var v685 = 1u;
						loop {
							let v686 = v685;
							let v687 = v686 * 2u;
							let v688 = stack[v687 * 4u + 107u];
							let v689 = stack[v687 * 4u + 103u];
							let v690 = bitcast<f32>(v689);
							let v691 = stack[v687 * 4u + 104u];
							let v692 = bitcast<f32>(v691);
							let v693 = stack[v687 * 4u + 105u];
							let v694 = bitcast<f32>(v693);
							var v695 = bitcast<f32>(v688);
							var v696 = 0u;
							var v697 = f32();
							loop {
								let v698 = v695;
								let v699 = v696;
								let v700 = v699 * 2u;
								let v701 = stack[v700 * 4u + 103u];
								let v702 = stack[v700 * 4u + 104u];
								let v703 = stack[v700 * 4u + 105u];
								let v704 = (v698 * (1f - min(max((((((v690 * bitcast<f32>(v701)) + (v692 * bitcast<f32>(v702))) + (v694 * bitcast<f32>(v703))) + (-0.42f)) * 16.666666f), 0f), 1f)));
								let v705 = (v699 + 1u);
								if (v705 == v686) {
									v697 = v704;
									break;
								}
								else {
									v695 = v704;
									v696 = v705;
									continue;
								}
							}
							stack[v687 * 4u + 107u] = bitcast<u32>(v697);
							let v706 = (v686 + 1u);
							if (v706 == v579) {
								break;
							}
							else {
								v685 = v706;
								continue;
							}
						}
					}
					let v707 = (v75 * bitcast<f32>(materials_[v66 + 1u].y));
					let v708 = ((v81 * 0.5f) / v46);
					let v709 = (v50 * v50);
					let v710 = ((v709 * v465) / (v47 * bitcast<f32>(materials_[v66 + 1u].x)));
					let v711 = motion_[v60];
					var v712 = v369;
					var v713 = v368;
					var v714 = v367;
					var v715 = v373;
					var v716 = v372;
					var v717 = v371;
					var v718 = v579;
					if ((v711.w & 268435456u) != 0u) {
						var v719 = 0u;
						var v720 = 0u;
						var v721 = 0u;
						if v451 {
							let v722 = signature_[21u].x;
							let v723 = v722 + v34 * 2u;
							let v724 = v450 * 2u + v34;
							let v725 = nearby_[v724];
							v719 = (vec2u(v725.x, v725.y).x & 15u);
							v720 = v90;
							v721 = v723;
						}
						let v726 = (v46 * 4.6f);
						let v727 = neighbor_count_[v38];
						let v728 = (v727 & 1073741823u);
						var v729 = v369;
						var v730 = v368;
						var v731 = v367;
						var v732 = v373;
						var v733 = v372;
						var v734 = v371;
						var v735 = v579;
						if ((v727 != 4294967295u) & (v728 != 0u)) {
							let v736 = (v719 != 0u);
							let v737 = (((signature_[17u].x + 5u) / 6u) << 2u);
							let v738 = signature_[21u].x;
							let v739 = signature_[13u].x;
							let v740 = signature_[15u].x;
							let v741 = v84 * 4u + v34;
							var v742 = 0u;
							var v743 = 0u;
							var v744 = 0u;
							var v745 = 0u;
							var v746 = 0u;
							var v747 = 0u;
							var v748 = 0u;
							var v749 = v369;
							var v750 = v368;
							var v751 = v367;
							var v752 = v373;
							var v753 = v372;
							var v754 = v371;
							var v755 = f32();
							var v756 = f32();
							var v757 = f32();
							var v758 = f32();
							var v759 = f32();
							var v760 = f32();
							loop {
								let v761 = v742;
								let v762 = v743;
								let v763 = v744;
								let v764 = v745;
								let v765 = v746;
								let v766 = v747;
								let v767 = v748;
								let v768 = v749;
								let v769 = v750;
								let v770 = v751;
								let v771 = v752;
								let v772 = v753;
								let v773 = v754;
								let v774 = (v767 / 6u);
								var v775 = v766;
								var v776 = v765;
								var v777 = v764;
								var v778 = v763;
								var v779 = v762;
								var v780 = v761;
								if ((v774 * 4294967290u) == (0u - v767)) {
									let v781 = v85 + (v774 * v90);
									let v782 = neighbors_[v781 * 4u];
									let v783 = neighbors_[v781 * 4u + 1u];
									let v784 = neighbors_[v781 * 4u + 2u];
									let v785 = neighbors_[v781 * 4u + 3u];
									var v786 = 0u;
									if v91 {
										let v787 = v741 + ((v774 + v737) * v90);
										let v788 = neighbors_[v787];
										v786 = v788;
									}
									let v789 = (v782 & 2097151u);
									let v790 = (rotate_in(v783, v782, 11u) & 2097151u);
									let v791 = (v783 >> 10u);
									let v792 = (v784 & 2097151u);
									let v793 = (rotate_in(v785, v784, 11u) & 2097151u);
									let v794 = (v785 >> 10u);
									var v795 = v789;
									var v796 = v790;
									var v797 = v791;
									var v798 = v792;
									var v799 = v793;
									var v800 = v794;
									if (v786 != 0u) {
										v795 = (((v786 << 21u) & 31457280u) | v789);
										v796 = (((v786 << 17u) & 31457280u) | v790);
										v797 = (((v786 << 13u) & 31457280u) | v791);
										v798 = (((v786 << 9u) & 31457280u) | v792);
										v799 = (((v786 << 5u) & 31457280u) | v793);
										v800 = (((v786 << 1u) & 31457280u) | v794);
									}
									v775 = v795;
									v776 = v796;
									v777 = v797;
									v778 = v798;
									v779 = v799;
									v780 = v800;
								}
								let v801 = v51 + v775;
								let v802 = pressure_point_[v801];
								let v803 = (bitcast<f32>(v802.x) - v54);
								let v804 = (bitcast<f32>(v802.y) - v55);
								let v805 = (bitcast<f32>(v802.z) - v56);
								var v806 = 0u;
								var v807 = 0u;
								var v808 = 0u;
								if v451 {
									let v809 = v450 * 2u + v775;
									let v810 = v738 + v775 * 2u;
									let v811 = nearby_[v809];
									v806 = (vec2u(v811.x, v811.y).x & 15u);
									v807 = v90;
									v808 = v810;
								}
								var v812 = 1f;
								var v813 = 0f;
								var v814 = 0f;
								var v815 = 0f;
								var v816 = 0f;
								var v817 = 0f;
								var v818 = 0f;
								var v819 = 0u;
								var v820 = 0f;
								var v821 = 0f;
								var v822 = 0f;
								if v736 {
									let v823 = (v806 != 0u);
									var v824 = 0u;
									var v825 = 1f;
									var v826 = 0f;
									var v827 = 0f;
									var v828 = 0f;
									var v829 = 0f;
									var v830 = 0f;
									var v831 = 0f;
									var v832 = 0u;
									var v833 = 0f;
									var v834 = 0f;
									var v835 = 0f;
									var v836 = f32();
									var v837 = f32();
									var v838 = f32();
									var v839 = u32();
									var v840 = f32();
									var v841 = f32();
									var v842 = f32();
									var v843 = f32();
									var v844 = f32();
									var v845 = f32();
									var v846 = f32();
									loop {
										let v847 = v824;
										let v848 = v825;
										let v849 = v826;
										let v850 = v827;
										let v851 = v828;
										let v852 = v829;
										let v853 = v830;
										let v854 = v831;
										let v855 = v832;
										let v856 = v833;
										let v857 = v834;
										let v858 = v835;
										let v859 = v721 + (v847 * v720) * 2u;
										let v860 = contacts_[v859];
										let v861 = bitcast<f32>(v860.x);
										let v862 = bitcast<f32>(v860.y);
										let v863 = bitcast<f32>(v860.z);
										let v864 = bitcast<f32>(v860.w);
										let v865 = contacts_[v859 + 1u];
										let v866 = bitcast<f32>(v865.x);
										let v867 = bitcast<f32>(v865.y);
										let v868 = bitcast<f32>(v865.z);
										var v869 = v858;
										var v870 = v857;
										var v871 = v856;
										var v872 = v855;
										var v873 = v854;
										var v874 = v853;
										var v875 = v852;
										var v876 = v851;
										var v877 = v850;
										var v878 = v849;
										var v879 = v848;
										if v823 {
											var v880 = 0u;
											var v881 = v848;
											var v882 = v849;
											var v883 = v850;
											var v884 = v851;
											var v885 = v852;
											var v886 = v853;
											var v887 = v854;
											var v888 = v855;
											var v889 = v856;
											var v890 = v857;
											var v891 = v858;
											var v892 = f32();
											var v893 = f32();
											var v894 = f32();
											var v895 = u32();
											var v896 = f32();
											var v897 = f32();
											var v898 = f32();
											var v899 = f32();
											var v900 = f32();
											var v901 = f32();
											var v902 = f32();
											loop {
												let v903 = v880;
												let v904 = v881;
												let v905 = v882;
												let v906 = v883;
												let v907 = v884;
												let v908 = v885;
												let v909 = v886;
												let v910 = v887;
												let v911 = v888;
												let v912 = v889;
												let v913 = v890;
												let v914 = v891;
												let v915 = v808 + (v903 * v807) * 2u;
												let v916 = contacts_[v915];
												let v917 = bitcast<f32>(v916.x);
												let v918 = bitcast<f32>(v916.y);
												let v919 = bitcast<f32>(v916.z);
												let v920 = bitcast<f32>(v916.w);
												let v921 = (((v861 * v917) + (v862 * v918)) + (v863 * v919));
												var v922 = v914;
												var v923 = v913;
												var v924 = v912;
												var v925 = v911;
												var v926 = v910;
												var v927 = v909;
												var v928 = v908;
												var v929 = v907;
												var v930 = v906;
												var v931 = v905;
												var v932 = v904;
												if ((!(((v864 + v920) + (((v803 * (v861 - v917)) + (v804 * (v862 - v918))) + (v805 * (v863 - v919)))) >= 0f)) & (!(min(v864, v920) <= 0f))) {
													let v933 = contacts_[v915 + 1u];
													var v934 = v904;
													var v935 = v905;
													var v936 = v906;
													var v937 = v907;
													var v938 = v908;
													var v939 = v909;
													var v940 = v910;
													var v941 = v911;
													var v942 = v912;
													var v943 = v913;
													var v944 = v914;
													if ((((v933.w ^ v865.w) & 4095u) == 0u) & (v921 < v904)) {
														v934 = v921;
														v935 = v861;
														v936 = v862;
														v937 = v863;
														v938 = v866;
														v939 = v867;
														v940 = v868;
														v941 = v865.w;
														v942 = v917;
														v943 = v918;
														v944 = v919;
													}
													v922 = v944;
													v923 = v943;
													v924 = v942;
													v925 = v941;
													v926 = v940;
													v927 = v939;
													v928 = v938;
													v929 = v937;
													v930 = v936;
													v931 = v935;
													v932 = v934;
												}
												let v945 = (v903 + 1u);
												if (v945 == v806) {
													v892 = v922;
													v893 = v923;
													v894 = v924;
													v895 = v925;
													v896 = v926;
													v897 = v927;
													v898 = v928;
													v899 = v929;
													v900 = v930;
													v901 = v931;
													v902 = v932;
													break;
												}
												else {
													v880 = v945;
													v881 = v932;
													v882 = v931;
													v883 = v930;
													v884 = v929;
													v885 = v928;
													v886 = v927;
													v887 = v926;
													v888 = v925;
													v889 = v924;
													v890 = v923;
													v891 = v922;
													continue;
												}
											}
											v869 = v892;
											v870 = v893;
											v871 = v894;
											v872 = v895;
											v873 = v896;
											v874 = v897;
											v875 = v898;
											v876 = v899;
											v877 = v900;
											v878 = v901;
											v879 = v902;
										}
										let v946 = (v847 + 1u);
										if (v946 == v719) {
											v836 = v869;
											v837 = v870;
											v838 = v871;
											v839 = v872;
											v840 = v873;
											v841 = v874;
											v842 = v875;
											v843 = v876;
											v844 = v877;
											v845 = v878;
											v846 = v879;
											break;
										}
										else {
											v824 = v946;
											v825 = v879;
											v826 = v878;
											v827 = v877;
											v828 = v876;
											v829 = v875;
											v830 = v874;
											v831 = v873;
											v832 = v872;
											v833 = v871;
											v834 = v870;
											v835 = v869;
											continue;
										}
									}
									v812 = v846;
									v813 = v845;
									v814 = v844;
									v815 = v843;
									v816 = v842;
									v817 = v841;
									v818 = v840;
									v819 = (v839 & 4095u);
									v820 = v838;
									v821 = v837;
									v822 = v836;
								}
								var v947 = v773;
								var v948 = v772;
								var v949 = v771;
								var v950 = v770;
								var v951 = v769;
								var v952 = v768;
								if (!(v812 >= (-0.05f))) {
									let v953 = min(max((((-0.05f) - v812) * 1.6666667f), 0f), 1f);
									let v954 = max((1f - (sqrt((((v803 * v803) + (v804 * v804)) + (v805 * v805))) / v726)), 0f);
									let v955 = (v820 - (v813 * v812));
									let v956 = (v821 - (v814 * v812));
									let v957 = (v822 - (v815 * v812));
									let v958 = ((v818 * v815) + ((v817 * v814) + (v816 * v813)));
									let v959 = ((v818 * v957) + ((v816 * v955) + (v817 * v956)));
									let v960 = (v958 * v958);
									let v961 = (0.5f - v954);
									let v962 = (v954 * v954);
									let v963 = ((v961 * ((v961 * ((v961 * ((v961 * ((v961 * ((v961 * 6.5807104f) + (-8.780455f))) + (-13.48544f))) + 7.633664f)) + 7.8678336f)) + (-4.7730293f))) + (-2.0089722f));
									let v964 = ((v961 * ((v961 * ((v961 * ((v961 * ((v961 * ((v961 * 65.807106f) + (-134.96011f))) + (-14.062117f))) + 94.18031f)) + (-15.15048f))) + (-28.091658f))) + 10.7829685f);
									let v965 = ((v962 * v964) * ((v953 * v953) * (-(3f - (v953 * 2f)))));
									let v966 = (v726 * (v726 * (((v954 * v962) * ((v961 * v963) + 1.4623327f)) * (((v953 * 6f) * (1f - v953)) * 1.6666667f))));
									let v967 = (((v955 * v960) + (v816 * v959)) * v966);
									let v968 = (((v956 * v960) + (v817 * v959)) * v966);
									let v969 = (((v957 * v960) + (v818 * v959)) * v966);
									let v970 = v59 + v775;
									let v971 = motion_[v970];
									let v972 = v65 + ((v971.w >> 24u) & 15u) * 6u;
									let v973 = bitcast<f32>(materials_[v972].x);
									let v974 = pressure_point_[v801];
									let v975 = bitcast<f32>(v974.w);
									let v976 = (v708 * ((v58 * v973) + (bitcast<f32>(materials_[v66].x) * (v975 * min(max(((v975 * 4f) + 3f), 0f), 1f)))));
									let v977 = ((v803 * v965) + v967);
									let v978 = ((v804 * v965) + v968);
									let v979 = ((v805 * v965) + v969);
									let v980 = (v773 + (v977 * v976));
									let v981 = (v772 + (v978 * v976));
									let v982 = (v771 + (v979 * v976));
									let v983 = (v708 * v973);
									let v984 = (v770 + (v977 * v983));
									let v985 = (v769 + (v978 * v983));
									let v986 = (v768 + (v979 * v983));
									let v987 = (bitcast<f32>(materials_[v66 + 1u].x) * (v710 * (-v976)));
									let v988 = (v967 * v987);
									let v989 = (v968 * v987);
									let v990 = (v969 * v987);
									let v991 = v739 + v819 * 27u;
									let v992 = colliders_[v991 + 24u];
									let v993 = bitcast<f32>(v992.z);
									if (!(v993 == 0f)) {
										if (!(((v990 * v990) + ((v988 * v988) + (v989 * v989))) == 0f)) {
											let v994 = colliders_[v991 + 21u];
											let v995 = colliders_[v991 + 22u];
											let v996 = (v54 - bitcast<f32>(v994.w));
											let v997 = (v55 - bitcast<f32>(v995.x));
											let v998 = (v56 - bitcast<f32>(v995.y));
											let v999 = (1f / v993);
											let v1000 = (v999 * ((v989 * v998) - (v990 * v997)));
											let v1001 = (v999 * ((v990 * v996) - (v988 * v998)));
											let v1002 = (v999 * ((v988 * v997) - (v989 * v996)));
											let v1003 = v740 * 2u + v819 * 31u;
											let v1004 = wide_from_float(min(max((v988 * (-16777216f)), (-1e+15f)), 1e+15f));
											let v1005 = u32(atomicAdd(&impulse_sums_[v1003 * 2u], i32(v1004.x)));
											let v1006 = (u32((v1005 > (v1004.x ^ 4294967295u))) + vec2u(v1004.y >> 0u, 0u).x);
											if (v1006 != 0u) {
												atomicAdd(&impulse_sums_[v1003 * 2u + 1u], i32(v1006));
											}
											let v1007 = wide_from_float(min(max((v989 * (-16777216f)), (-1e+15f)), 1e+15f));
											let v1008 = u32(atomicAdd(&impulse_sums_[v1003 * 2u + 2u], i32(v1007.x)));
											let v1009 = (u32((v1008 > (v1007.x ^ 4294967295u))) + vec2u(v1007.y >> 0u, 0u).x);
											if (v1009 != 0u) {
												atomicAdd(&impulse_sums_[v1003 * 2u + 3u], i32(v1009));
											}
											let v1010 = wide_from_float(min(max((v990 * (-16777216f)), (-1e+15f)), 1e+15f));
											let v1011 = u32(atomicAdd(&impulse_sums_[v1003 * 2u + 4u], i32(v1010.x)));
											let v1012 = (u32((v1011 > (v1010.x ^ 4294967295u))) + vec2u(v1010.y >> 0u, 0u).x);
											if (v1012 != 0u) {
												atomicAdd(&impulse_sums_[v1003 * 2u + 5u], i32(v1012));
											}
											let v1013 = wide_from_float(min(max((v1000 * 16777216f), (-1e+15f)), 1e+15f));
											let v1014 = u32(atomicAdd(&impulse_sums_[v1003 * 2u + 6u], i32(v1013.x)));
											let v1015 = (u32((v1014 > (v1013.x ^ 4294967295u))) + vec2u(v1013.y >> 0u, 0u).x);
											if (v1015 != 0u) {
												atomicAdd(&impulse_sums_[v1003 * 2u + 7u], i32(v1015));
											}
											let v1016 = wide_from_float(min(max((v1001 * 16777216f), (-1e+15f)), 1e+15f));
											let v1017 = u32(atomicAdd(&impulse_sums_[v1003 * 2u + 8u], i32(v1016.x)));
											let v1018 = (u32((v1017 > (v1016.x ^ 4294967295u))) + vec2u(v1016.y >> 0u, 0u).x);
											if (v1018 != 0u) {
												atomicAdd(&impulse_sums_[v1003 * 2u + 9u], i32(v1018));
											}
											let v1019 = wide_from_float(min(max((v1002 * 16777216f), (-1e+15f)), 1e+15f));
											let v1020 = u32(atomicAdd(&impulse_sums_[v1003 * 2u + 10u], i32(v1019.x)));
											let v1021 = (u32((v1020 > (v1019.x ^ 4294967295u))) + vec2u(v1019.y >> 0u, 0u).x);
											if (v1021 != 0u) {
												atomicAdd(&impulse_sums_[v1003 * 2u + 11u], i32(v1021));
											}
										}
									}
									v947 = v980;
									v948 = v981;
									v949 = v982;
									v950 = v984;
									v951 = v985;
									v952 = v986;
								}
								let v1022 = (v767 + 1u);
								if (v1022 == v728) {
									v755 = v947;
									v756 = v948;
									v757 = v949;
									v758 = v950;
									v759 = v951;
									v760 = v952;
									break;
								}
								else {
									v742 = v34;
									v743 = v780;
									v744 = v779;
									v745 = v778;
									v746 = v777;
									v747 = v776;
									v748 = v1022;
									v749 = v952;
									v750 = v951;
									v751 = v950;
									v752 = v949;
									v753 = v948;
									v754 = v947;
									continue;
								}
							}
							let v1023 = stack[102u];
							v729 = v760;
							v730 = v759;
							v731 = v758;
							v732 = v757;
							v733 = v756;
							v734 = v755;
							v735 = v1023;
						}
						v712 = v729;
						v713 = v730;
						v714 = v731;
						v715 = v732;
						v716 = v733;
						v717 = v734;
						v718 = v735;
					}
					let v1024 = bitcast<f32>(materials_[v66].x);
					let v1025 = 0u * 0x01010101u;
					local1[0u] = v1025;
					local1[1u] = v1025;
					local1[2u] = v1025;
					local1[3u] = v1025;
					local1[4u] = v1025;
					local1[5u] = v1025;
					local1[6u] = v1025;
					local1[7u] = v1025;
					let v1026 = 0u * 0x01010101u;
					local0[0u] = v1026;
					local0[1u] = v1026;
					local0[2u] = v1026;
					local0[3u] = v1026;
					local0[4u] = v1026;
					local0[5u] = v1026;
					local0[6u] = v1026;
					local0[7u] = v1026;
					let v1027 = (v718 != 0u);
					var v1028 = 0f;
					var v1029 = 0f;
					var v1030 = 0f;
					var v1031 = 0f;
					var v1032 = 0f;
					var v1033 = 0f;
					if v1027 {
						let v1034 = (v46 * 6.4f);
						let v1035 = (v1034 * v1034);
						let v1036 = (v46 * 4.6f);
						let v1037 = (1f / v1036);
						let v1038 = (signature_[13u].z != 0u);
						let v1039 = ((signature_[17u].x + 5u) / 6u);
						let v1040 = v84 + u32(i32(((v90 << 2u) * v1039)) >> 2u);
						let v1041 = v1040 * 4u + v34;
						let v1042 = (v1039 << 2u);
						let v1043 = signature_[21u].z;
						let v1044 = v1043 + v90;
						let v1045 = (v58 * 2f);
						let v1046 = v84 * 4u + v34;
						var v1047 = 0f;
						var v1048 = 0f;
						var v1049 = 0f;
						var v1050 = 0f;
						var v1051 = 1u;
						var v1052 = 0f;
						var v1053 = 0f;
						var v1054 = f32();
						var v1055 = f32();
						var v1056 = f32();
						var v1057 = f32();
						var v1058 = f32();
						var v1059 = f32();
						loop {
							let v1060 = v1047;
							let v1061 = v1048;
							let v1062 = v1049;
							let v1063 = v1050;
							let v1064 = v1051;
							let v1065 = v1052;
							let v1066 = v1053;
							let v1067 = countTrailingZeros(v1064);
							let v1068 = (v1064 != 0u);
							var v1069 = 1f;
							var v1070 = 0f;
							var v1071 = 0f;
							var v1072 = 0f;
							var v1073 = 0f;
							var v1074 = v1067;
							var v1075 = 0f;
							if v1068 {
								var v1076 = v1064;
								var v1077 = 0f;
								var v1078 = v1067;
								var v1079 = 0f;
								var v1080 = 0f;
								var v1081 = 0f;
								var v1082 = 0f;
								var v1083 = 1f;
								var v1084 = u32();
								var v1085 = f32();
								var v1086 = f32();
								var v1087 = f32();
								var v1088 = f32();
								var v1089 = f32();
								var v1090 = f32();
								loop {
									let v1091 = v1076;
									let v1092 = v1077;
									let v1093 = v1078;
									let v1094 = v1079;
									let v1095 = v1080;
									let v1096 = v1081;
									let v1097 = v1082;
									let v1098 = v1083;
									let v1099 = countTrailingZeros(v1091);
									let v1100 = v1099 * 2u;
									let v1101 = stack[v1100 * 4u + 103u];
									let v1102 = bitcast<f32>(v1101);
									let v1103 = stack[v1100 * 4u + 104u];
									let v1104 = bitcast<f32>(v1103);
									let v1105 = stack[v1100 * 4u + 105u];
									let v1106 = bitcast<f32>(v1105);
									let v1107 = stack[v1100 * 4u + 106u];
									let v1108 = stack[v1100 * 4u + 107u];
									let v1109 = bitcast<f32>(v1108);
									let v1110 = stack[v1100 * 4u + 108u];
									let v1111 = stack[v1100 * 4u + 110u];
									let v1112 = bitcast<f32>(v1111);
									let v1113 = max(bitcast<f32>(v1107), 0f);
									let v1114 = (1u << v1099);
									var v1115 = v1113;
									var v1116 = v1098;
									if (v1114 != v1064) {
										var v1117 = (v1114 ^ v1064);
										var v1118 = v1113;
										var v1119 = v1098;
										var v1120 = f32();
										var v1121 = f32();
										loop {
											let v1122 = v1117;
											let v1123 = v1118;
											let v1124 = v1119;
											let v1125 = countTrailingZeros(v1122);
											let v1126 = v1125 * 2u;
											let v1127 = stack[v1126 * 4u + 103u];
											let v1128 = stack[v1126 * 4u + 104u];
											let v1129 = stack[v1126 * 4u + 105u];
											let v1130 = stack[v1126 * 4u + 106u];
											let v1131 = max((-(((v1102 * bitcast<f32>(v1127)) + (v1104 * bitcast<f32>(v1128))) + (v1106 * bitcast<f32>(v1129)))), 0f);
											let v1132 = (v1123 + (max(bitcast<f32>(v1130), 0f) * v1131));
											let v1133 = select(v1124, (v1124 * (v1131 + 1f)), (v1125 > v1099));
											let v1134 = ((v1122 + 4294967295u) & v1122);
											if (v1134 == 0u) {
												v1120 = v1132;
												v1121 = v1133;
												break;
											}
											else {
												v1117 = v1134;
												v1118 = v1132;
												v1119 = v1133;
												continue;
											}
										}
										v1115 = v1120;
										v1116 = v1121;
									}
									let v1135 = (v1109 * v1116);
									let v1136 = (v1115 * 4f);
									let v1137 = (v1097 + (v1113 * v1136));
									let v1138 = (v1096 + (v1102 * v1136));
									let v1139 = (v1095 + (v1104 * v1136));
									let v1140 = (v1094 + (v1106 * v1136));
									var v1141 = true;
									if (v1091 != v1064) {
										let v1142 = v1093 * 2u;
										let v1143 = stack[v1142 * 4u + 110u];
										let v1144 = bitcast<f32>(v1143);
										var v1145 = bool();
										var v1146 = true;
										if (v1112 == v1144) {
											let v1147 = stack[v1142 * 4u + 108u];
											var v1148 = bool();
											var v1149 = true;
											if (v1110 != v1147) {
												v1148 = (v1110 < v1147);
												v1149 = false;
											}
											var v1150 = v1148;
											if v1149 {
												let v1151 = stack[v1142 * 4u + 103u];
												let v1152 = stack[v1142 * 4u + 104u];
												let v1153 = stack[v1142 * 4u + 105u];
												v1150 = (((((v1102 - bitcast<f32>(v1151)) * 0.31f) - (v1104 - bitcast<f32>(v1152))) + ((v1106 - bitcast<f32>(v1153)) * 0.57f)) > 0f);
											}
											v1145 = v1150;
											v1146 = false;
										}
										var v1154 = v1145;
										if v1146 {
											v1154 = (v1112 < v1144);
										}
										v1141 = v1154;
									}
									var v1155 = v1093;
									var v1156 = v1092;
									if v1141 {
										v1155 = v1099;
										v1156 = v1136;
									}
									let v1157 = ((v1091 + 4294967295u) & v1091);
									if (v1157 == 0u) {
										v1084 = v1155;
										v1085 = v1156;
										v1086 = v1135;
										v1087 = v1137;
										v1088 = v1138;
										v1089 = v1139;
										v1090 = v1140;
										break;
									}
									else {
										v1076 = v1157;
										v1077 = v1156;
										v1078 = v1155;
										v1079 = v1140;
										v1080 = v1139;
										v1081 = v1138;
										v1082 = v1137;
										v1083 = v1135;
										continue;
									}
								}
								v1069 = v1086;
								v1070 = v1087;
								v1071 = v1088;
								v1072 = v1089;
								v1073 = v1090;
								v1074 = v1084;
								v1075 = v1085;
							}
							var v1158 = v1065;
							var v1159 = v1066;
							var v1160 = v1063;
							var v1161 = v1062;
							var v1162 = v1061;
							var v1163 = v1060;
							if ((v1069 > 0.01f) & (v1070 < v1035)) {
								let v1164 = v1074 * 2u;
								let v1165 = stack[v1164 * 4u + 103u];
								let v1166 = bitcast<f32>(v1165);
								let v1167 = stack[v1164 * 4u + 104u];
								let v1168 = bitcast<f32>(v1167);
								let v1169 = stack[v1164 * 4u + 105u];
								let v1170 = bitcast<f32>(v1169);
								let v1171 = stack[v1164 * 4u + 106u];
								let v1172 = bitcast<f32>(v1171);
								var v1173 = u32();
								var v1174 = f32();
								var v1175 = f32();
								var v1176 = f32();
								var v1177 = f32();
								var v1178 = f32();
								var v1179 = f32();
								var v1180 = f32();
								var v1181 = f32();
								var v1182 = f32();
								var v1183 = f32();
								var v1184 = true;
								if v1038 {
									let v1185 = stack[v1164 * 4u + 109u];
									let v1186 = ((v1185 & 2097152u) == 0u);
									let v1187 = (!v1186);
									let v1188 = select(2f, 0.87f, v1186);
									let v1189 = neighbor_count_[v38];
									let v1190 = select((v1189 & 1073741823u), 0u, (v1189 == 4294967295u));
									let v1191 = neighbors_[v85 * 4u];
									let v1192 = neighbors_[v85 * 4u + 1u];
									let v1193 = neighbors_[v85 * 4u + 2u];
									let v1194 = neighbors_[v85 * 4u + 3u];
									var v1195 = 0u;
									if v91 {
										let v1196 = neighbors_[v1041];
										v1195 = v1196;
									}
									var v1197 = 0u;
									var v1198 = 0u;
									var v1199 = 0f;
									var v1200 = 0f;
									var v1201 = 0f;
									var v1202 = 0f;
									var v1203 = 0f;
									var v1204 = 0f;
									var v1205 = 0f;
									var v1206 = 0f;
									var v1207 = 0f;
									var v1208 = 0f;
									if (v1190 != 0u) {
										let v1209 = ((v1190 + 4294967295u) / 6u);
										let v1210 = (v1209 + 1u);
										var v1211 = v1191;
										var v1212 = v1192;
										var v1213 = v1193;
										var v1214 = v1194;
										var v1215 = 0u;
										var v1216 = 1u;
										var v1217 = v1195;
										var v1218 = 0u;
										var v1219 = 0f;
										var v1220 = 0f;
										var v1221 = 0f;
										var v1222 = 0f;
										var v1223 = 0f;
										var v1224 = 0f;
										var v1225 = 0f;
										var v1226 = 0f;
										var v1227 = 0f;
										var v1228 = 0f;
										var v1229 = u32();
										var v1230 = f32();
										var v1231 = f32();
										var v1232 = f32();
										var v1233 = f32();
										var v1234 = f32();
										var v1235 = f32();
										var v1236 = f32();
										var v1237 = f32();
										var v1238 = f32();
										var v1239 = f32();
										loop {
											let v1240 = v1211;
											let v1241 = v1212;
											let v1242 = v1213;
											let v1243 = v1214;
											let v1244 = v1215;
											let v1245 = v1216;
											let v1246 = v1217;
											let v1247 = v1218;
											let v1248 = v1219;
											let v1249 = v1220;
											let v1250 = v1221;
											let v1251 = v1222;
											let v1252 = v1223;
											let v1253 = v1224;
											let v1254 = v1225;
											let v1255 = v1226;
											let v1256 = v1227;
											let v1257 = v1228;
											let v1258 = (v1240 & 2097151u);
											let v1259 = (rotate_in(v1241, v1240, 11u) & 2097151u);
											let v1260 = (v1241 >> 10u);
											let v1261 = (v1242 & 2097151u);
											let v1262 = (rotate_in(v1243, v1242, 11u) & 2097151u);
											let v1263 = (v1243 >> 10u);
											var v1264 = v1258;
											var v1265 = v1259;
											var v1266 = v1260;
											var v1267 = v1261;
											var v1268 = v1262;
											var v1269 = v1263;
											if (v1246 != 0u) {
												v1264 = (((v1246 << 21u) & 31457280u) | v1258);
												v1265 = (((v1246 << 17u) & 31457280u) | v1259);
												v1266 = (((v1246 << 13u) & 31457280u) | v1260);
												v1267 = (((v1246 << 9u) & 31457280u) | v1261);
												v1268 = (((v1246 << 5u) & 31457280u) | v1262);
												v1269 = (((v1246 << 1u) & 31457280u) | v1263);
											}
											let v1270 = (v1244 + 6u);
											var v1271 = v1240;
											var v1272 = v1241;
											var v1273 = v1242;
											var v1274 = v1243;
											var v1275 = v1246;
											if (v1270 < v1190) {
												let v1276 = v85 + (v1245 * v90);
												let v1277 = neighbors_[v1276 * 4u];
												let v1278 = neighbors_[v1276 * 4u + 1u];
												let v1279 = neighbors_[v1276 * 4u + 2u];
												let v1280 = neighbors_[v1276 * 4u + 3u];
												var v1281 = 0u;
												if v91 {
													let v1282 = v1046 + ((v1245 + v1042) * v90);
													let v1283 = neighbors_[v1282];
													v1281 = v1283;
												}
												v1271 = v1277;
												v1272 = v1278;
												v1273 = v1279;
												v1274 = v1280;
												v1275 = v1281;
											}
											let v1284 = v51 + v1264;
											let v1285 = pressure_point_[v1284];
											let v1286 = bitcast<f32>(v1285.w);
											let v1287 = (bitcast<f32>(v1285.x) - v54);
											let v1288 = (bitcast<f32>(v1285.y) - v55);
											let v1289 = (bitcast<f32>(v1285.z) - v56);
											let v1290 = v1043 + v1264;
											let v1291 = nearest_walls_[v1290];
											let v1292 = bitcast<f32>(v1291.x);
											let v1293 = bitcast<f32>(v1291.y);
											let v1294 = bitcast<f32>(v1291.z);
											let v1295 = bitcast<f32>(v1291.w);
											let v1296 = (((v1166 * v1287) + (v1168 * v1288)) + (v1170 * v1289));
											let v1297 = select(0f, 1f, ((((v1166 * v1292) + (v1168 * v1293)) + (v1170 * v1294)) > v1188));
											let v1298 = max(v1297, select(0f, 1f, ((((v1292 * v1292) + (v1293 * v1293)) + (v1294 * v1294)) < 0.5f)));
											var v1299 = v1247;
											if (v1298 < 1f) {
												stack[v1247] = v1264;
												v1299 = (v1247 + 1u);
											}
											let v1300 = (v1295 - (v1172 + v1296));
											let v1301 = max(v1300, (v1300 * v1297));
											let v1302 = min(max((1f - (v1037 * sqrt(max(((v1070 + (((v1287 * (v1071 + v1287)) + (v1288 * (v1072 + v1288))) + (v1289 * (v1073 + v1289)))) + (v1075 * v1301)), 0f)))), 0f), 1f);
											let v1303 = (0.5f - v1302);
											let v1304 = ((v1303 * ((v1303 * ((v1303 * ((v1303 * ((v1303 * ((v1303 * 65.807106f) + (-134.96011f))) + (-14.062117f))) + 94.18031f)) + (-15.15048f))) + (-28.091658f))) + 10.7829685f);
											let v1305 = (v1298 * ((v1302 * v1302) * v1304));
											let v1306 = v59 + v1264;
											let v1307 = motion_[v1306];
											let v1308 = v65 + ((v1307.w >> 24u) & 15u) * 6u;
											let v1309 = (v1305 * bitcast<f32>(materials_[v1308].x));
											let v1310 = (v1255 + v1309);
											let v1311 = (v1256 + (v1287 * v1309));
											let v1312 = (v1257 + (v1288 * v1309));
											let v1313 = (v1249 + (v1289 * v1309));
											let v1314 = (v1248 + (v1301 * v1309));
											let v1315 = (((v1024 * (v1286 * min(max(((v1286 * 4f) + 3f), 0f), 1f))) * v1305) + (v58 * v1309));
											let v1316 = (v1254 + v1315);
											let v1317 = (v1253 + (v1287 * v1315));
											let v1318 = (v1252 + (v1288 * v1315));
											let v1319 = (v1251 + (v1289 * v1315));
											let v1320 = (v1250 + (v1301 * v1315));
											let v1321 = v51 + v1265;
											let v1322 = pressure_point_[v1321];
											let v1323 = bitcast<f32>(v1322.w);
											let v1324 = (bitcast<f32>(v1322.x) - v54);
											let v1325 = (bitcast<f32>(v1322.y) - v55);
											let v1326 = (bitcast<f32>(v1322.z) - v56);
											let v1327 = v1043 + v1265;
											let v1328 = nearest_walls_[v1327];
											let v1329 = bitcast<f32>(v1328.x);
											let v1330 = bitcast<f32>(v1328.y);
											let v1331 = bitcast<f32>(v1328.z);
											let v1332 = bitcast<f32>(v1328.w);
											let v1333 = (((v1166 * v1324) + (v1168 * v1325)) + (v1170 * v1326));
											let v1334 = select(0f, 1f, ((((v1166 * v1329) + (v1168 * v1330)) + (v1170 * v1331)) > v1188));
											let v1335 = max(v1334, select(0f, 1f, ((((v1329 * v1329) + (v1330 * v1330)) + (v1331 * v1331)) < 0.5f)));
											var v1336 = v1299;
											if (v1335 < 1f) {
												stack[v1299] = v1265;
												v1336 = (v1299 + 1u);
											}
											let v1337 = (v1332 - (v1172 + v1333));
											let v1338 = max(v1337, (v1337 * v1334));
											let v1339 = min(max((1f - (v1037 * sqrt(max(((v1070 + (((v1324 * (v1071 + v1324)) + (v1325 * (v1072 + v1325))) + (v1326 * (v1073 + v1326)))) + (v1075 * v1338)), 0f)))), 0f), 1f);
											let v1340 = (0.5f - v1339);
											let v1341 = ((v1340 * ((v1340 * ((v1340 * ((v1340 * ((v1340 * ((v1340 * 65.807106f) + (-134.96011f))) + (-14.062117f))) + 94.18031f)) + (-15.15048f))) + (-28.091658f))) + 10.7829685f);
											let v1342 = (v1335 * ((v1339 * v1339) * v1341));
											let v1343 = v59 + v1265;
											let v1344 = motion_[v1343];
											let v1345 = v65 + ((v1344.w >> 24u) & 15u) * 6u;
											let v1346 = (v1342 * bitcast<f32>(materials_[v1345].x));
											let v1347 = (v1310 + v1346);
											let v1348 = (v1311 + (v1324 * v1346));
											let v1349 = (v1312 + (v1325 * v1346));
											let v1350 = (v1313 + (v1326 * v1346));
											let v1351 = (v1314 + (v1338 * v1346));
											let v1352 = (((v1024 * (v1323 * min(max(((v1323 * 4f) + 3f), 0f), 1f))) * v1342) + (v58 * v1346));
											let v1353 = (v1316 + v1352);
											let v1354 = (v1317 + (v1324 * v1352));
											let v1355 = (v1318 + (v1325 * v1352));
											let v1356 = (v1319 + (v1326 * v1352));
											let v1357 = (v1320 + (v1338 * v1352));
											let v1358 = v51 + v1266;
											let v1359 = pressure_point_[v1358];
											let v1360 = bitcast<f32>(v1359.w);
											let v1361 = (bitcast<f32>(v1359.x) - v54);
											let v1362 = (bitcast<f32>(v1359.y) - v55);
											let v1363 = (bitcast<f32>(v1359.z) - v56);
											let v1364 = v1043 + v1266;
											let v1365 = nearest_walls_[v1364];
											let v1366 = bitcast<f32>(v1365.x);
											let v1367 = bitcast<f32>(v1365.y);
											let v1368 = bitcast<f32>(v1365.z);
											let v1369 = bitcast<f32>(v1365.w);
											let v1370 = (((v1166 * v1361) + (v1168 * v1362)) + (v1170 * v1363));
											let v1371 = select(0f, 1f, ((((v1166 * v1366) + (v1168 * v1367)) + (v1170 * v1368)) > v1188));
											let v1372 = max(v1371, select(0f, 1f, ((((v1366 * v1366) + (v1367 * v1367)) + (v1368 * v1368)) < 0.5f)));
											var v1373 = v1336;
											if (v1372 < 1f) {
												stack[v1336] = v1266;
												v1373 = (v1336 + 1u);
											}
											let v1374 = (v1369 - (v1172 + v1370));
											let v1375 = max(v1374, (v1374 * v1371));
											let v1376 = min(max((1f - (v1037 * sqrt(max(((v1070 + (((v1361 * (v1071 + v1361)) + (v1362 * (v1072 + v1362))) + (v1363 * (v1073 + v1363)))) + (v1075 * v1375)), 0f)))), 0f), 1f);
											let v1377 = (0.5f - v1376);
											let v1378 = ((v1377 * ((v1377 * ((v1377 * ((v1377 * ((v1377 * ((v1377 * 65.807106f) + (-134.96011f))) + (-14.062117f))) + 94.18031f)) + (-15.15048f))) + (-28.091658f))) + 10.7829685f);
											let v1379 = (v1372 * ((v1376 * v1376) * v1378));
											let v1380 = v59 + v1266;
											let v1381 = motion_[v1380];
											let v1382 = v65 + ((v1381.w >> 24u) & 15u) * 6u;
											let v1383 = (v1379 * bitcast<f32>(materials_[v1382].x));
											let v1384 = (v1347 + v1383);
											let v1385 = (v1348 + (v1361 * v1383));
											let v1386 = (v1349 + (v1362 * v1383));
											let v1387 = (v1350 + (v1363 * v1383));
											let v1388 = (v1351 + (v1375 * v1383));
											let v1389 = (((v1024 * (v1360 * min(max(((v1360 * 4f) + 3f), 0f), 1f))) * v1379) + (v58 * v1383));
											let v1390 = (v1353 + v1389);
											let v1391 = (v1354 + (v1361 * v1389));
											let v1392 = (v1355 + (v1362 * v1389));
											let v1393 = (v1356 + (v1363 * v1389));
											let v1394 = (v1357 + (v1375 * v1389));
											let v1395 = v51 + v1267;
											let v1396 = pressure_point_[v1395];
											let v1397 = bitcast<f32>(v1396.w);
											let v1398 = (bitcast<f32>(v1396.x) - v54);
											let v1399 = (bitcast<f32>(v1396.y) - v55);
											let v1400 = (bitcast<f32>(v1396.z) - v56);
											let v1401 = v1043 + v1267;
											let v1402 = nearest_walls_[v1401];
											let v1403 = bitcast<f32>(v1402.x);
											let v1404 = bitcast<f32>(v1402.y);
											let v1405 = bitcast<f32>(v1402.z);
											let v1406 = bitcast<f32>(v1402.w);
											let v1407 = (((v1166 * v1398) + (v1168 * v1399)) + (v1170 * v1400));
											let v1408 = select(0f, 1f, ((((v1166 * v1403) + (v1168 * v1404)) + (v1170 * v1405)) > v1188));
											let v1409 = max(v1408, select(0f, 1f, ((((v1403 * v1403) + (v1404 * v1404)) + (v1405 * v1405)) < 0.5f)));
											var v1410 = v1373;
											if (v1409 < 1f) {
												stack[v1373] = v1267;
												v1410 = (v1373 + 1u);
											}
											let v1411 = (v1406 - (v1172 + v1407));
											let v1412 = max(v1411, (v1411 * v1408));
											let v1413 = min(max((1f - (v1037 * sqrt(max(((v1070 + (((v1398 * (v1071 + v1398)) + (v1399 * (v1072 + v1399))) + (v1400 * (v1073 + v1400)))) + (v1075 * v1412)), 0f)))), 0f), 1f);
											let v1414 = (0.5f - v1413);
											let v1415 = ((v1414 * ((v1414 * ((v1414 * ((v1414 * ((v1414 * ((v1414 * 65.807106f) + (-134.96011f))) + (-14.062117f))) + 94.18031f)) + (-15.15048f))) + (-28.091658f))) + 10.7829685f);
											let v1416 = (v1409 * ((v1413 * v1413) * v1415));
											let v1417 = v59 + v1267;
											let v1418 = motion_[v1417];
											let v1419 = v65 + ((v1418.w >> 24u) & 15u) * 6u;
											let v1420 = (v1416 * bitcast<f32>(materials_[v1419].x));
											let v1421 = (v1384 + v1420);
											let v1422 = (v1385 + (v1398 * v1420));
											let v1423 = (v1386 + (v1399 * v1420));
											let v1424 = (v1387 + (v1400 * v1420));
											let v1425 = (v1388 + (v1412 * v1420));
											let v1426 = (((v1024 * (v1397 * min(max(((v1397 * 4f) + 3f), 0f), 1f))) * v1416) + (v58 * v1420));
											let v1427 = (v1390 + v1426);
											let v1428 = (v1391 + (v1398 * v1426));
											let v1429 = (v1392 + (v1399 * v1426));
											let v1430 = (v1393 + (v1400 * v1426));
											let v1431 = (v1394 + (v1412 * v1426));
											let v1432 = v51 + v1268;
											let v1433 = pressure_point_[v1432];
											let v1434 = bitcast<f32>(v1433.w);
											let v1435 = (bitcast<f32>(v1433.x) - v54);
											let v1436 = (bitcast<f32>(v1433.y) - v55);
											let v1437 = (bitcast<f32>(v1433.z) - v56);
											let v1438 = v1043 + v1268;
											let v1439 = nearest_walls_[v1438];
											let v1440 = bitcast<f32>(v1439.x);
											let v1441 = bitcast<f32>(v1439.y);
											let v1442 = bitcast<f32>(v1439.z);
											let v1443 = bitcast<f32>(v1439.w);
											let v1444 = (((v1166 * v1435) + (v1168 * v1436)) + (v1170 * v1437));
											let v1445 = select(0f, 1f, ((((v1166 * v1440) + (v1168 * v1441)) + (v1170 * v1442)) > v1188));
											let v1446 = max(v1445, select(0f, 1f, ((((v1440 * v1440) + (v1441 * v1441)) + (v1442 * v1442)) < 0.5f)));
											var v1447 = v1410;
											if (v1446 < 1f) {
												stack[v1410] = v1268;
												v1447 = (v1410 + 1u);
											}
											let v1448 = (v1443 - (v1172 + v1444));
											let v1449 = max(v1448, (v1448 * v1445));
											let v1450 = min(max((1f - (v1037 * sqrt(max(((v1070 + (((v1435 * (v1071 + v1435)) + (v1436 * (v1072 + v1436))) + (v1437 * (v1073 + v1437)))) + (v1075 * v1449)), 0f)))), 0f), 1f);
											let v1451 = (0.5f - v1450);
											let v1452 = ((v1451 * ((v1451 * ((v1451 * ((v1451 * ((v1451 * ((v1451 * 65.807106f) + (-134.96011f))) + (-14.062117f))) + 94.18031f)) + (-15.15048f))) + (-28.091658f))) + 10.7829685f);
											let v1453 = (v1446 * ((v1450 * v1450) * v1452));
											let v1454 = v59 + v1268;
											let v1455 = motion_[v1454];
											let v1456 = v65 + ((v1455.w >> 24u) & 15u) * 6u;
											let v1457 = (v1453 * bitcast<f32>(materials_[v1456].x));
											let v1458 = (v1421 + v1457);
											let v1459 = (v1422 + (v1435 * v1457));
											let v1460 = (v1423 + (v1436 * v1457));
											let v1461 = (v1424 + (v1437 * v1457));
											let v1462 = (v1425 + (v1449 * v1457));
											let v1463 = (((v1024 * (v1434 * min(max(((v1434 * 4f) + 3f), 0f), 1f))) * v1453) + (v58 * v1457));
											let v1464 = (v1427 + v1463);
											let v1465 = (v1428 + (v1435 * v1463));
											let v1466 = (v1429 + (v1436 * v1463));
											let v1467 = (v1430 + (v1437 * v1463));
											let v1468 = (v1431 + (v1449 * v1463));
											let v1469 = v51 + v1269;
											let v1470 = pressure_point_[v1469];
											let v1471 = bitcast<f32>(v1470.w);
											let v1472 = (bitcast<f32>(v1470.x) - v54);
											let v1473 = (bitcast<f32>(v1470.y) - v55);
											let v1474 = (bitcast<f32>(v1470.z) - v56);
											let v1475 = v1043 + v1269;
											let v1476 = nearest_walls_[v1475];
											let v1477 = bitcast<f32>(v1476.x);
											let v1478 = bitcast<f32>(v1476.y);
											let v1479 = bitcast<f32>(v1476.z);
											let v1480 = bitcast<f32>(v1476.w);
											let v1481 = (((v1166 * v1472) + (v1168 * v1473)) + (v1170 * v1474));
											let v1482 = select(0f, 1f, ((((v1166 * v1477) + (v1168 * v1478)) + (v1170 * v1479)) > v1188));
											let v1483 = max(v1482, select(0f, 1f, ((((v1477 * v1477) + (v1478 * v1478)) + (v1479 * v1479)) < 0.5f)));
											var v1484 = v1447;
											if (v1483 < 1f) {
												stack[v1447] = v1269;
												v1484 = (v1447 + 1u);
											}
											let v1485 = (v1480 - (v1172 + v1481));
											let v1486 = max(v1485, (v1485 * v1482));
											let v1487 = min(max((1f - (v1037 * sqrt(max(((v1070 + (((v1472 * (v1071 + v1472)) + (v1473 * (v1072 + v1473))) + (v1474 * (v1073 + v1474)))) + (v1075 * v1486)), 0f)))), 0f), 1f);
											let v1488 = (0.5f - v1487);
											let v1489 = ((v1488 * ((v1488 * ((v1488 * ((v1488 * ((v1488 * ((v1488 * 65.807106f) + (-134.96011f))) + (-14.062117f))) + 94.18031f)) + (-15.15048f))) + (-28.091658f))) + 10.7829685f);
											let v1490 = (v1483 * ((v1487 * v1487) * v1489));
											let v1491 = v59 + v1269;
											let v1492 = motion_[v1491];
											let v1493 = v65 + ((v1492.w >> 24u) & 15u) * 6u;
											let v1494 = (v1490 * bitcast<f32>(materials_[v1493].x));
											let v1495 = (v1458 + v1494);
											let v1496 = (v1459 + (v1472 * v1494));
											let v1497 = (v1460 + (v1473 * v1494));
											let v1498 = (v1461 + (v1474 * v1494));
											let v1499 = (v1462 + (v1486 * v1494));
											let v1500 = (((v1024 * (v1471 * min(max(((v1471 * 4f) + 3f), 0f), 1f))) * v1490) + (v58 * v1494));
											let v1501 = (v1464 + v1500);
											let v1502 = (v1465 + (v1472 * v1500));
											let v1503 = (v1466 + (v1473 * v1500));
											let v1504 = (v1467 + (v1474 * v1500));
											let v1505 = (v1468 + (v1486 * v1500));
											if (v1245 == v1210) {
												v1229 = v1484;
												v1230 = v1495;
												v1231 = v1496;
												v1232 = v1497;
												v1233 = v1498;
												v1234 = v1499;
												v1235 = v1501;
												v1236 = v1502;
												v1237 = v1503;
												v1238 = v1504;
												v1239 = v1505;
												break;
											}
											else {
												v1211 = v1271;
												v1212 = v1272;
												v1213 = v1273;
												v1214 = v1274;
												v1215 = v1270;
												v1216 = (v1245 + 1u);
												v1217 = v1275;
												v1218 = v1484;
												v1219 = v1499;
												v1220 = v1498;
												v1221 = v1505;
												v1222 = v1504;
												v1223 = v1503;
												v1224 = v1502;
												v1225 = v1501;
												v1226 = v1495;
												v1227 = v1496;
												v1228 = v1497;
												continue;
											}
										}
										v1197 = ((v1209 * 6u) + 6u);
										v1198 = v1229;
										v1199 = v1234;
										v1200 = v1233;
										v1201 = v1239;
										v1202 = v1238;
										v1203 = v1237;
										v1204 = v1236;
										v1205 = v1235;
										v1206 = v1230;
										v1207 = v1231;
										v1208 = v1232;
									}
									let v1506 = (v1197 - v1190);
									var v1507 = v1199;
									var v1508 = v1200;
									var v1509 = v1201;
									var v1510 = v1202;
									var v1511 = v1203;
									var v1512 = v1204;
									var v1513 = v1205;
									var v1514 = v1206;
									var v1515 = v1207;
									var v1516 = v1208;
									if (v1198 != 0u) {
										let v1517 = (v1064 == 1u);
										var v1518 = 0u;
										var v1519 = v1199;
										var v1520 = v1200;
										var v1521 = v1201;
										var v1522 = v1202;
										var v1523 = v1203;
										var v1524 = v1204;
										var v1525 = v1205;
										var v1526 = v1206;
										var v1527 = v1207;
										var v1528 = v1208;
										var v1529 = f32();
										var v1530 = f32();
										var v1531 = f32();
										var v1532 = f32();
										var v1533 = f32();
										var v1534 = f32();
										var v1535 = f32();
										var v1536 = f32();
										var v1537 = f32();
										var v1538 = f32();
										loop {
											let v1539 = v1518;
											let v1540 = v1519;
											let v1541 = v1520;
											let v1542 = v1521;
											let v1543 = v1522;
											let v1544 = v1523;
											let v1545 = v1524;
											let v1546 = v1525;
											let v1547 = v1526;
											let v1548 = v1527;
											let v1549 = v1528;
											let v1550 = stack[v1539];
											let v1551 = v51 + v1550;
											let v1552 = pressure_point_[v1551];
											let v1553 = bitcast<f32>(v1552.w);
											let v1554 = (bitcast<f32>(v1552.x) - v54);
											let v1555 = (bitcast<f32>(v1552.y) - v55);
											let v1556 = (bitcast<f32>(v1552.z) - v56);
											let v1557 = v1043 + v1550;
											let v1558 = nearest_walls_[v1557];
											let v1559 = bitcast<f32>(v1558.x);
											let v1560 = bitcast<f32>(v1558.y);
											let v1561 = bitcast<f32>(v1558.z);
											let v1562 = bitcast<f32>(v1558.w);
											let v1563 = v1044 + v1550;
											let v1564 = nearest_walls_[v1563];
											let v1565 = bitcast<f32>(v1564.x);
											let v1566 = bitcast<f32>(v1564.y);
											let v1567 = bitcast<f32>(v1564.z);
											let v1568 = bitcast<f32>(v1564.w);
											let v1569 = (((v1166 * v1559) + (v1168 * v1560)) + (v1170 * v1561));
											var v1570 = v1569;
											if v1187 {
												v1570 = max(v1569, select((-1f), 1f, (((((v1559 * v1559) + (v1560 * v1560)) + (v1561 * v1561)) + (-1.01f)) > 0f)));
											}
											let v1571 = (v1562 - (v1172 + (((v1166 * v1554) + (v1168 * v1555)) + (v1170 * v1556))));
											let v1572 = (((v1166 * v1565) + (v1168 * v1566)) + (v1170 * v1567));
											var v1573 = v1572;
											if v1187 {
												v1573 = max(v1572, select((-1f), 1f, (((((v1565 * v1565) + (v1566 * v1566)) + (v1567 * v1567)) + (-1.01f)) > 0f)));
											}
											let v1574 = max(v1570, v1573);
											let v1575 = select(0f, 1f, ((v1574 + (-0.48f)) > 0f));
											let v1576 = (v1571 + (((v1568 - v1562) * select(0f, 1f, (v1574 > v1570))) * v1575));
											let v1577 = max(v1576, (v1575 * v1576));
											var v1578 = v1549;
											var v1579 = v1548;
											var v1580 = v1547;
											var v1581 = v1546;
											var v1582 = v1545;
											var v1583 = v1544;
											var v1584 = v1543;
											var v1585 = v1542;
											var v1586 = v1541;
											var v1587 = v1540;
											var v1588 = 0f;
											if v1517 {
												let v1589 = (min(max(((v1570 + (-0.42f)) * 16.666666f), 0f), 1f) * select(0f, 1f, (v1577 > v1571)));
												var v1590 = v1540;
												var v1591 = v1541;
												var v1592 = v1542;
												var v1593 = v1543;
												var v1594 = v1544;
												var v1595 = v1545;
												var v1596 = v1546;
												var v1597 = v1547;
												var v1598 = v1548;
												var v1599 = v1549;
												if (v1589 > 0f) {
													let v1600 = min(max((1f - (v1037 * sqrt(max(((v1070 + (((v1554 * (v1071 + v1554)) + (v1555 * (v1072 + v1555))) + (v1556 * (v1073 + v1556)))) + (v1075 * v1571)), 0f)))), 0f), 1f);
													let v1601 = (0.5f - v1600);
													let v1602 = ((v1601 * ((v1601 * ((v1601 * ((v1601 * ((v1601 * ((v1601 * 65.807106f) + (-134.96011f))) + (-14.062117f))) + 94.18031f)) + (-15.15048f))) + (-28.091658f))) + 10.7829685f);
													let v1603 = (((v1600 * v1600) * v1602) * v1589);
													let v1604 = v59 + v1550;
													let v1605 = motion_[v1604];
													let v1606 = v65 + ((v1605.w >> 24u) & 15u) * 6u;
													let v1607 = (v1603 * bitcast<f32>(materials_[v1606].x));
													let v1608 = (((v1024 * (v1553 * min(max(((v1553 * 4f) + 3f), 0f), 1f))) * v1603) + (v58 * v1607));
													v1590 = (v1540 + (v1571 * v1607));
													v1591 = (v1541 + (v1556 * v1607));
													v1592 = (v1542 + (v1571 * v1608));
													v1593 = (v1543 + (v1556 * v1608));
													v1594 = (v1544 + (v1555 * v1608));
													v1595 = (v1545 + (v1554 * v1608));
													v1596 = (v1546 + v1608);
													v1597 = (v1547 + v1607);
													v1598 = (v1548 + (v1554 * v1607));
													v1599 = (v1549 + (v1555 * v1607));
												}
												v1578 = v1599;
												v1579 = v1598;
												v1580 = v1597;
												v1581 = v1596;
												v1582 = v1595;
												v1583 = v1594;
												v1584 = v1593;
												v1585 = v1592;
												v1586 = v1591;
												v1587 = v1590;
												v1588 = v1589;
											}
											let v1609 = min(max((1f - (v1037 * sqrt(max(((v1070 + (((v1554 * (v1071 + v1554)) + (v1555 * (v1072 + v1555))) + (v1556 * (v1073 + v1556)))) + (v1075 * v1577)), 0f)))), 0f), 1f);
											let v1610 = (0.5f - v1609);
											let v1611 = ((v1610 * ((v1610 * ((v1610 * ((v1610 * ((v1610 * ((v1610 * 65.807106f) + (-134.96011f))) + (-14.062117f))) + 94.18031f)) + (-15.15048f))) + (-28.091658f))) + 10.7829685f);
											let v1612 = (((v1609 * v1609) * v1611) * (1f - v1588));
											let v1613 = v59 + v1550;
											let v1614 = motion_[v1613];
											let v1615 = v65 + ((v1614.w >> 24u) & 15u) * 6u;
											let v1616 = (v1612 * bitcast<f32>(materials_[v1615].x));
											let v1617 = (v1580 + v1616);
											let v1618 = (v1579 + (v1554 * v1616));
											let v1619 = (v1578 + (v1555 * v1616));
											let v1620 = (v1586 + (v1556 * v1616));
											let v1621 = (v1587 + (v1577 * v1616));
											let v1622 = (((v1024 * (v1553 * min(max(((v1553 * 4f) + 3f), 0f), 1f))) * v1612) + (v58 * v1616));
											let v1623 = (v1581 + v1622);
											let v1624 = (v1582 + (v1554 * v1622));
											let v1625 = (v1583 + (v1555 * v1622));
											let v1626 = (v1584 + (v1556 * v1622));
											let v1627 = (v1585 + (v1577 * v1622));
											let v1628 = (v1539 + 1u);
											if (v1628 == v1198) {
												v1529 = v1617;
												v1530 = v1618;
												v1531 = v1619;
												v1532 = v1620;
												v1533 = v1621;
												v1534 = v1623;
												v1535 = v1624;
												v1536 = v1625;
												v1537 = v1626;
												v1538 = v1627;
												break;
											}
											else {
												v1518 = v1628;
												v1519 = v1621;
												v1520 = v1620;
												v1521 = v1627;
												v1522 = v1626;
												v1523 = v1625;
												v1524 = v1624;
												v1525 = v1623;
												v1526 = v1617;
												v1527 = v1618;
												v1528 = v1619;
												continue;
											}
										}
										v1507 = v1533;
										v1508 = v1532;
										v1509 = v1538;
										v1510 = v1537;
										v1511 = v1536;
										v1512 = v1535;
										v1513 = v1534;
										v1514 = v1529;
										v1515 = v1530;
										v1516 = v1531;
									}
									v1173 = v1506;
									v1174 = v1507;
									v1175 = v1508;
									v1176 = v1509;
									v1177 = v1510;
									v1178 = v1511;
									v1179 = v1512;
									v1180 = v1513;
									v1181 = v1514;
									v1182 = v1515;
									v1183 = v1516;
									v1184 = false;
								}
								var v1629 = v1173;
								var v1630 = v1174;
								var v1631 = v1175;
								var v1632 = v1176;
								var v1633 = v1177;
								var v1634 = v1178;
								var v1635 = v1179;
								var v1636 = v1180;
								var v1637 = v1181;
								var v1638 = v1182;
								var v1639 = v1183;
								if v1184 {
									let v1640 = neighbor_count_[v38];
									let v1641 = select((v1640 & 1073741823u), 0u, (v1640 == 4294967295u));
									let v1642 = neighbors_[v85 * 4u];
									let v1643 = neighbors_[v85 * 4u + 1u];
									let v1644 = neighbors_[v85 * 4u + 2u];
									let v1645 = neighbors_[v85 * 4u + 3u];
									var v1646 = 0u;
									if v91 {
										let v1647 = neighbors_[v1041];
										v1646 = v1647;
									}
									var v1648 = 0u;
									var v1649 = 0f;
									var v1650 = 0f;
									var v1651 = 0f;
									var v1652 = 0f;
									var v1653 = 0f;
									var v1654 = 0f;
									var v1655 = 0f;
									var v1656 = 0f;
									var v1657 = 0f;
									var v1658 = 0f;
									if (v1641 != 0u) {
										let v1659 = ((v1641 + 4294967295u) / 6u);
										let v1660 = (v1659 + 1u);
										var v1661 = v1642;
										var v1662 = v1643;
										var v1663 = v1644;
										var v1664 = v1645;
										var v1665 = 0u;
										var v1666 = 1u;
										var v1667 = v1646;
										var v1668 = 0f;
										var v1669 = 0f;
										var v1670 = 0f;
										var v1671 = 0f;
										var v1672 = 0f;
										var v1673 = 0f;
										var v1674 = 0f;
										var v1675 = 0f;
										var v1676 = 0f;
										var v1677 = 0f;
										var v1678 = f32();
										var v1679 = f32();
										var v1680 = f32();
										var v1681 = f32();
										var v1682 = f32();
										var v1683 = f32();
										var v1684 = f32();
										var v1685 = f32();
										var v1686 = f32();
										var v1687 = f32();
										loop {
											let v1688 = v1661;
											let v1689 = v1662;
											let v1690 = v1663;
											let v1691 = v1664;
											let v1692 = v1665;
											let v1693 = v1666;
											let v1694 = v1667;
											let v1695 = v1668;
											let v1696 = v1669;
											let v1697 = v1670;
											let v1698 = v1671;
											let v1699 = v1672;
											let v1700 = v1673;
											let v1701 = v1674;
											let v1702 = v1675;
											let v1703 = v1676;
											let v1704 = v1677;
											let v1705 = (v1688 & 2097151u);
											let v1706 = (rotate_in(v1689, v1688, 11u) & 2097151u);
											let v1707 = (v1689 >> 10u);
											let v1708 = (v1690 & 2097151u);
											let v1709 = (rotate_in(v1691, v1690, 11u) & 2097151u);
											let v1710 = (v1691 >> 10u);
											var v1711 = v1705;
											var v1712 = v1706;
											var v1713 = v1707;
											var v1714 = v1708;
											var v1715 = v1709;
											var v1716 = v1710;
											if (v1694 != 0u) {
												v1711 = (((v1694 << 21u) & 31457280u) | v1705);
												v1712 = (((v1694 << 17u) & 31457280u) | v1706);
												v1713 = (((v1694 << 13u) & 31457280u) | v1707);
												v1714 = (((v1694 << 9u) & 31457280u) | v1708);
												v1715 = (((v1694 << 5u) & 31457280u) | v1709);
												v1716 = (((v1694 << 1u) & 31457280u) | v1710);
											}
											let v1717 = (v1692 + 6u);
											var v1718 = v1688;
											var v1719 = v1689;
											var v1720 = v1690;
											var v1721 = v1691;
											var v1722 = v1694;
											if (v1717 < v1641) {
												let v1723 = v85 + (v1693 * v90);
												let v1724 = neighbors_[v1723 * 4u];
												let v1725 = neighbors_[v1723 * 4u + 1u];
												let v1726 = neighbors_[v1723 * 4u + 2u];
												let v1727 = neighbors_[v1723 * 4u + 3u];
												var v1728 = 0u;
												if v91 {
													let v1729 = v1046 + ((v1693 + v1042) * v90);
													let v1730 = neighbors_[v1729];
													v1728 = v1730;
												}
												v1718 = v1724;
												v1719 = v1725;
												v1720 = v1726;
												v1721 = v1727;
												v1722 = v1728;
											}
											let v1731 = v51 + v1711;
											let v1732 = pressure_point_[v1731];
											let v1733 = bitcast<f32>(v1732.w);
											let v1734 = (bitcast<f32>(v1732.x) - v54);
											let v1735 = (bitcast<f32>(v1732.y) - v55);
											let v1736 = (bitcast<f32>(v1732.z) - v56);
											let v1737 = min(max((1f - (v1037 * sqrt(max((v1070 + (((v1734 * (v1071 + v1734)) + (v1735 * (v1072 + v1735))) + (v1736 * (v1073 + v1736)))), 0f)))), 0f), 1f);
											let v1738 = (0.5f - v1737);
											let v1739 = ((v1738 * ((v1738 * ((v1738 * ((v1738 * ((v1738 * ((v1738 * 65.807106f) + (-134.96011f))) + (-14.062117f))) + 94.18031f)) + (-15.15048f))) + (-28.091658f))) + 10.7829685f);
											let v1740 = ((v1737 * v1737) * v1739);
											let v1741 = v59 + v1711;
											let v1742 = motion_[v1741];
											let v1743 = v65 + ((v1742.w >> 24u) & 15u) * 6u;
											let v1744 = (bitcast<f32>(materials_[v1743].x) * v1740);
											let v1745 = (((v1024 * (v1733 * min(max(((v1733 * 4f) + 3f), 0f), 1f))) * v1740) + (v58 * v1744));
											let v1746 = v51 + v1712;
											let v1747 = pressure_point_[v1746];
											let v1748 = bitcast<f32>(v1747.w);
											let v1749 = (bitcast<f32>(v1747.x) - v54);
											let v1750 = (bitcast<f32>(v1747.y) - v55);
											let v1751 = (bitcast<f32>(v1747.z) - v56);
											let v1752 = min(max((1f - (v1037 * sqrt(max((v1070 + (((v1749 * (v1071 + v1749)) + (v1750 * (v1072 + v1750))) + (v1751 * (v1073 + v1751)))), 0f)))), 0f), 1f);
											let v1753 = (0.5f - v1752);
											let v1754 = ((v1753 * ((v1753 * ((v1753 * ((v1753 * ((v1753 * ((v1753 * 65.807106f) + (-134.96011f))) + (-14.062117f))) + 94.18031f)) + (-15.15048f))) + (-28.091658f))) + 10.7829685f);
											let v1755 = ((v1752 * v1752) * v1754);
											let v1756 = v59 + v1712;
											let v1757 = motion_[v1756];
											let v1758 = v65 + ((v1757.w >> 24u) & 15u) * 6u;
											let v1759 = (bitcast<f32>(materials_[v1758].x) * v1755);
											let v1760 = (((v1024 * (v1748 * min(max(((v1748 * 4f) + 3f), 0f), 1f))) * v1755) + (v58 * v1759));
											let v1761 = v51 + v1713;
											let v1762 = pressure_point_[v1761];
											let v1763 = bitcast<f32>(v1762.w);
											let v1764 = (bitcast<f32>(v1762.x) - v54);
											let v1765 = (bitcast<f32>(v1762.y) - v55);
											let v1766 = (bitcast<f32>(v1762.z) - v56);
											let v1767 = min(max((1f - (v1037 * sqrt(max((v1070 + (((v1764 * (v1071 + v1764)) + (v1765 * (v1072 + v1765))) + (v1766 * (v1073 + v1766)))), 0f)))), 0f), 1f);
											let v1768 = (0.5f - v1767);
											let v1769 = ((v1768 * ((v1768 * ((v1768 * ((v1768 * ((v1768 * ((v1768 * 65.807106f) + (-134.96011f))) + (-14.062117f))) + 94.18031f)) + (-15.15048f))) + (-28.091658f))) + 10.7829685f);
											let v1770 = ((v1767 * v1767) * v1769);
											let v1771 = v59 + v1713;
											let v1772 = motion_[v1771];
											let v1773 = v65 + ((v1772.w >> 24u) & 15u) * 6u;
											let v1774 = (bitcast<f32>(materials_[v1773].x) * v1770);
											let v1775 = (((v1024 * (v1763 * min(max(((v1763 * 4f) + 3f), 0f), 1f))) * v1770) + (v58 * v1774));
											let v1776 = v51 + v1714;
											let v1777 = pressure_point_[v1776];
											let v1778 = bitcast<f32>(v1777.w);
											let v1779 = (bitcast<f32>(v1777.x) - v54);
											let v1780 = (bitcast<f32>(v1777.y) - v55);
											let v1781 = (bitcast<f32>(v1777.z) - v56);
											let v1782 = min(max((1f - (v1037 * sqrt(max((v1070 + (((v1779 * (v1071 + v1779)) + (v1780 * (v1072 + v1780))) + (v1781 * (v1073 + v1781)))), 0f)))), 0f), 1f);
											let v1783 = (0.5f - v1782);
											let v1784 = ((v1783 * ((v1783 * ((v1783 * ((v1783 * ((v1783 * ((v1783 * 65.807106f) + (-134.96011f))) + (-14.062117f))) + 94.18031f)) + (-15.15048f))) + (-28.091658f))) + 10.7829685f);
											let v1785 = ((v1782 * v1782) * v1784);
											let v1786 = v59 + v1714;
											let v1787 = motion_[v1786];
											let v1788 = v65 + ((v1787.w >> 24u) & 15u) * 6u;
											let v1789 = (bitcast<f32>(materials_[v1788].x) * v1785);
											let v1790 = (((v1024 * (v1778 * min(max(((v1778 * 4f) + 3f), 0f), 1f))) * v1785) + (v58 * v1789));
											let v1791 = v51 + v1715;
											let v1792 = pressure_point_[v1791];
											let v1793 = bitcast<f32>(v1792.w);
											let v1794 = (bitcast<f32>(v1792.x) - v54);
											let v1795 = (bitcast<f32>(v1792.y) - v55);
											let v1796 = (bitcast<f32>(v1792.z) - v56);
											let v1797 = min(max((1f - (v1037 * sqrt(max((v1070 + (((v1794 * (v1071 + v1794)) + (v1795 * (v1072 + v1795))) + (v1796 * (v1073 + v1796)))), 0f)))), 0f), 1f);
											let v1798 = (0.5f - v1797);
											let v1799 = ((v1798 * ((v1798 * ((v1798 * ((v1798 * ((v1798 * ((v1798 * 65.807106f) + (-134.96011f))) + (-14.062117f))) + 94.18031f)) + (-15.15048f))) + (-28.091658f))) + 10.7829685f);
											let v1800 = ((v1797 * v1797) * v1799);
											let v1801 = v59 + v1715;
											let v1802 = motion_[v1801];
											let v1803 = v65 + ((v1802.w >> 24u) & 15u) * 6u;
											let v1804 = (bitcast<f32>(materials_[v1803].x) * v1800);
											let v1805 = (((v1024 * (v1793 * min(max(((v1793 * 4f) + 3f), 0f), 1f))) * v1800) + (v58 * v1804));
											let v1806 = v51 + v1716;
											let v1807 = pressure_point_[v1806];
											let v1808 = bitcast<f32>(v1807.w);
											let v1809 = (bitcast<f32>(v1807.x) - v54);
											let v1810 = (bitcast<f32>(v1807.y) - v55);
											let v1811 = (bitcast<f32>(v1807.z) - v56);
											let v1812 = min(max((1f - (v1037 * sqrt(max((v1070 + (((v1809 * (v1071 + v1809)) + (v1810 * (v1072 + v1810))) + (v1811 * (v1073 + v1811)))), 0f)))), 0f), 1f);
											let v1813 = (0.5f - v1812);
											let v1814 = ((v1813 * ((v1813 * ((v1813 * ((v1813 * ((v1813 * ((v1813 * 65.807106f) + (-134.96011f))) + (-14.062117f))) + 94.18031f)) + (-15.15048f))) + (-28.091658f))) + 10.7829685f);
											let v1815 = ((v1812 * v1812) * v1814);
											let v1816 = v59 + v1716;
											let v1817 = motion_[v1816];
											let v1818 = v65 + ((v1817.w >> 24u) & 15u) * 6u;
											let v1819 = (bitcast<f32>(materials_[v1818].x) * v1815);
											let v1820 = ((((((v1702 + v1744) + v1759) + v1774) + v1789) + v1804) + v1819);
											let v1821 = ((((((v1703 + (v1734 * v1744)) + (v1749 * v1759)) + (v1764 * v1774)) + (v1779 * v1789)) + (v1794 * v1804)) + (v1809 * v1819));
											let v1822 = ((((((v1704 + (v1735 * v1744)) + (v1750 * v1759)) + (v1765 * v1774)) + (v1780 * v1789)) + (v1795 * v1804)) + (v1810 * v1819));
											let v1823 = ((((((v1696 + (v1736 * v1744)) + (v1751 * v1759)) + (v1766 * v1774)) + (v1781 * v1789)) + (v1796 * v1804)) + (v1811 * v1819));
											let v1824 = ((((((v1695 + (v1744 * 0f)) + (v1759 * 0f)) + (v1774 * 0f)) + (v1789 * 0f)) + (v1804 * 0f)) + (v1819 * 0f));
											let v1825 = (((v1024 * (v1808 * min(max(((v1808 * 4f) + 3f), 0f), 1f))) * v1815) + (v58 * v1819));
											let v1826 = ((((((v1701 + v1745) + v1760) + v1775) + v1790) + v1805) + v1825);
											let v1827 = ((((((v1700 + (v1734 * v1745)) + (v1749 * v1760)) + (v1764 * v1775)) + (v1779 * v1790)) + (v1794 * v1805)) + (v1809 * v1825));
											let v1828 = ((((((v1699 + (v1735 * v1745)) + (v1750 * v1760)) + (v1765 * v1775)) + (v1780 * v1790)) + (v1795 * v1805)) + (v1810 * v1825));
											let v1829 = ((((((v1698 + (v1736 * v1745)) + (v1751 * v1760)) + (v1766 * v1775)) + (v1781 * v1790)) + (v1796 * v1805)) + (v1811 * v1825));
											let v1830 = ((((((v1697 + (v1745 * 0f)) + (v1760 * 0f)) + (v1775 * 0f)) + (v1790 * 0f)) + (v1805 * 0f)) + (v1825 * 0f));
											if (v1693 == v1660) {
												v1678 = v1820;
												v1679 = v1821;
												v1680 = v1822;
												v1681 = v1823;
												v1682 = v1824;
												v1683 = v1826;
												v1684 = v1827;
												v1685 = v1828;
												v1686 = v1829;
												v1687 = v1830;
												break;
											}
											else {
												v1661 = v1718;
												v1662 = v1719;
												v1663 = v1720;
												v1664 = v1721;
												v1665 = v1717;
												v1666 = (v1693 + 1u);
												v1667 = v1722;
												v1668 = v1824;
												v1669 = v1823;
												v1670 = v1830;
												v1671 = v1829;
												v1672 = v1828;
												v1673 = v1827;
												v1674 = v1826;
												v1675 = v1820;
												v1676 = v1821;
												v1677 = v1822;
												continue;
											}
										}
										v1648 = ((v1659 * 6u) + 6u);
										v1649 = v1682;
										v1650 = v1681;
										v1651 = v1687;
										v1652 = v1686;
										v1653 = v1685;
										v1654 = v1684;
										v1655 = v1683;
										v1656 = v1678;
										v1657 = v1679;
										v1658 = v1680;
									}
									v1629 = (v1648 - v1641);
									v1630 = v1649;
									v1631 = v1650;
									v1632 = v1651;
									v1633 = v1652;
									v1634 = v1653;
									v1635 = v1654;
									v1636 = v1655;
									v1637 = v1656;
									v1638 = v1657;
									v1639 = v1658;
								}
								let v1831 = max((1f - (sqrt(v1070) / v1036)), 0f);
								let v1832 = (0.5f - v1831);
								let v1833 = ((v1832 * ((v1832 * ((v1832 * ((v1832 * ((v1832 * ((v1832 * 65.807106f) + (-134.96011f))) + (-14.062117f))) + 94.18031f)) + (-15.15048f))) + (-28.091658f))) + 10.7829685f);
								let v1834 = (((v1831 * v1831) * v1833) * (v1024 * (1f - f32(v1629))));
								let v1835 = (v1636 + (v1045 * v1834));
								let v1836 = (v1065 + (v1069 * v1635));
								let v1837 = (v1063 + (v1069 * v1634));
								let v1838 = (v1062 + (v1069 * v1633));
								if v1068 {
									let v1839 = (v1069 * 2f);
									var v1840 = v1064;
									loop {
										let v1841 = v1840;
										let v1842 = countTrailingZeros(v1841);
										let v1843 = v1842 * 2u;
										let v1844 = stack[v1843 * 4u + 103u];
										let v1845 = bitcast<f32>(v1844);
										let v1846 = stack[v1843 * 4u + 104u];
										let v1847 = bitcast<f32>(v1846);
										let v1848 = stack[v1843 * 4u + 105u];
										let v1849 = bitcast<f32>(v1848);
										let v1850 = stack[v1843 * 4u + 106u];
										let v1851 = (v1839 * (select(0f, v1632, (v1842 == v1074)) + ((((v1635 * v1845) + (v1634 * v1847)) + (v1633 * v1849)) + (v1835 * max(bitcast<f32>(v1850), 0f)))));
										let v1852 = local0[v1842 + 3u];
										local0[v1842 + 3u] = bitcast<u32>((bitcast<f32>(v1852) + v1851));
										let v1853 = (1u << v1842);
										if (v1853 != v1064) {
											var v1854 = (v1853 ^ v1064);
											loop {
												let v1855 = v1854;
												let v1856 = countTrailingZeros(v1855);
												let v1857 = v1856 * 2u;
												let v1858 = stack[v1857 * 4u + 103u];
												let v1859 = stack[v1857 * 4u + 104u];
												let v1860 = stack[v1857 * 4u + 105u];
												let v1861 = local0[v1856 + 3u];
												local0[v1856 + 3u] = bitcast<u32>((bitcast<f32>(v1861) + (v1851 * max((-(((v1845 * bitcast<f32>(v1858)) + (v1847 * bitcast<f32>(v1859))) + (v1849 * bitcast<f32>(v1860)))), 0f))));
												let v1862 = ((v1855 + 4294967295u) & v1855);
												if (v1862 == 0u) {
													break;
												}
												else {
													v1854 = v1862;
													continue;
												}
											}
										}
										let v1863 = ((v1841 + 4294967295u) & v1841);
										if (v1863 == 0u) {
											break;
										}
										else {
											v1840 = v1863;
											continue;
										}
									}
								}
								let v1864 = (v1637 + v1834);
								let v1865 = (v1066 + (v1069 * v1638));
								let v1866 = (v1061 + (v1069 * v1639));
								let v1867 = (v1060 + (v1069 * v1631));
								if v1068 {
									let v1868 = (v1069 * 2f);
									var v1869 = v1064;
									loop {
										let v1870 = v1869;
										let v1871 = countTrailingZeros(v1870);
										let v1872 = v1871 * 2u;
										let v1873 = stack[v1872 * 4u + 103u];
										let v1874 = bitcast<f32>(v1873);
										let v1875 = stack[v1872 * 4u + 104u];
										let v1876 = bitcast<f32>(v1875);
										let v1877 = stack[v1872 * 4u + 105u];
										let v1878 = bitcast<f32>(v1877);
										let v1879 = stack[v1872 * 4u + 106u];
										let v1880 = (v1868 * (select(0f, v1630, (v1871 == v1074)) + ((((v1638 * v1874) + (v1639 * v1876)) + (v1631 * v1878)) + (v1864 * max(bitcast<f32>(v1879), 0f)))));
										let v1881 = local1[v1871 + 3u];
										local1[v1871 + 3u] = bitcast<u32>((bitcast<f32>(v1881) + v1880));
										let v1882 = (1u << v1871);
										if (v1882 != v1064) {
											var v1883 = (v1882 ^ v1064);
											loop {
												let v1884 = v1883;
												let v1885 = countTrailingZeros(v1884);
												let v1886 = v1885 * 2u;
												let v1887 = stack[v1886 * 4u + 103u];
												let v1888 = stack[v1886 * 4u + 104u];
												let v1889 = stack[v1886 * 4u + 105u];
												let v1890 = local1[v1885 + 3u];
												local1[v1885 + 3u] = bitcast<u32>((bitcast<f32>(v1890) + (v1880 * max((-(((v1874 * bitcast<f32>(v1887)) + (v1876 * bitcast<f32>(v1888))) + (v1878 * bitcast<f32>(v1889)))), 0f))));
												let v1891 = ((v1884 + 4294967295u) & v1884);
												if (v1891 == 0u) {
													break;
												}
												else {
													v1883 = v1891;
													continue;
												}
											}
										}
										let v1892 = ((v1870 + 4294967295u) & v1870);
										if (v1892 == 0u) {
											break;
										}
										else {
											v1869 = v1892;
											continue;
										}
									}
								}
								v1158 = v1836;
								v1159 = v1865;
								v1160 = v1837;
								v1161 = v1838;
								v1162 = v1866;
								v1163 = v1867;
							}
							let v1893 = (v1064 + 1u);
							if ((v1893 >> v718) != 0u) {
								v1054 = v1158;
								v1055 = v1159;
								v1056 = v1160;
								v1057 = v1161;
								v1058 = v1162;
								v1059 = v1163;
								break;
							}
							else {
								v1047 = v1163;
								v1048 = v1162;
								v1049 = v1161;
								v1050 = v1160;
								v1051 = v1893;
								v1052 = v1158;
								v1053 = v1159;
								continue;
							}
						}
						local0[1u] = bitcast<u32>(v1056);
						local0[2u] = bitcast<u32>(v1057);
						local1[1u] = bitcast<u32>(v1058);
						local1[2u] = bitcast<u32>(v1059);
						v1028 = v1054;
						v1029 = v1055;
						v1030 = v1056;
						v1031 = v1057;
						v1032 = v1058;
						v1033 = v1059;
					}
					local0[0u] = bitcast<u32>(v1028);
					local1[0u] = bitcast<u32>(v1029);
					let v1894 = ((-v717) - (v708 * v1028));
					let v1895 = ((-v716) - (v708 * v1030));
					let v1896 = ((-v715) - (v708 * v1031));
					let v1897 = (v714 + (v708 * v1029));
					let v1898 = (v713 + (v708 * v1032));
					let v1899 = (v712 + (v708 * v1033));
					var v1900 = v1896;
					var v1901 = v1895;
					var v1902 = v1894;
					var v1903 = v1899;
					var v1904 = v1898;
					var v1905 = v1897;
					if v1027 {
						var v1906 = 0u;
						var v1907 = v1896;
						var v1908 = v1895;
						var v1909 = v1894;
						var v1910 = v1899;
						var v1911 = v1898;
						var v1912 = v1897;
						var v1913 = f32();
						var v1914 = f32();
						var v1915 = f32();
						var v1916 = f32();
						var v1917 = f32();
						var v1918 = f32();
						loop {
							let v1919 = v1906;
							let v1920 = v1907;
							let v1921 = v1908;
							let v1922 = v1909;
							let v1923 = v1910;
							let v1924 = v1911;
							let v1925 = v1912;
							let v1926 = v1919 * 2u;
							let v1927 = stack[v1926 * 4u + 103u];
							let v1928 = bitcast<f32>(v1927);
							let v1929 = stack[v1926 * 4u + 104u];
							let v1930 = bitcast<f32>(v1929);
							let v1931 = stack[v1926 * 4u + 105u];
							let v1932 = bitcast<f32>(v1931);
							let v1933 = local0[v1919 + 3u];
							let v1934 = (v708 * bitcast<f32>(v1933));
							let v1935 = (v1922 + (v1928 * v1934));
							let v1936 = (v1921 + (v1930 * v1934));
							let v1937 = (v1920 + (v1932 * v1934));
							let v1938 = local1[v1919 + 3u];
							let v1939 = (v708 * bitcast<f32>(v1938));
							let v1940 = (v1925 - (v1928 * v1939));
							let v1941 = (v1924 - (v1930 * v1939));
							let v1942 = (v1923 - (v1932 * v1939));
							let v1943 = (v1919 + 1u);
							if (v1943 == v718) {
								v1913 = v1935;
								v1914 = v1936;
								v1915 = v1937;
								v1916 = v1940;
								v1917 = v1941;
								v1918 = v1942;
								break;
							}
							else {
								v1906 = v1943;
								v1907 = v1937;
								v1908 = v1936;
								v1909 = v1935;
								v1910 = v1942;
								v1911 = v1941;
								v1912 = v1940;
								continue;
							}
						}
						v1900 = v1915;
						v1901 = v1914;
						v1902 = v1913;
						v1903 = v1918;
						v1904 = v1917;
						v1905 = v1916;
					}
					let v1944 = (v58 * 2f);
					let v1945 = ((v1944 * v1905) + v1902);
					let v1946 = ((v1944 * v1904) + v1901);
					let v1947 = ((v1944 * v1903) + v1900);
					var v1948 = f32();
					var v1949 = true;
					if (!(v375 > 0f)) {
						let v1950 = (1f / v709);
						let v1951 = bitcast<f32>(signature_[1u].w);
						let v1952 = bitcast<f32>(signature_[2u].x);
						let v1953 = bitcast<f32>(signature_[2u].y);
						let v1954 = (((v380 - (sqrt((((v1945 * v1945) + (v1946 * v1946)) + (v1947 * v1947))) * 2f)) - ((v1950 * (bitcast<f32>(signature_[18u].y) * 2f)) / v47)) - (max((v380 - (v1950 * ((v47 * 12f) * sqrt((((v1951 * v1951) + (v1952 * v1952)) + (v1953 * v1953)))))), 0f) * 0.11f));
						v1948 = ((min(max((2f - (sqrt((((v1905 * v1905) + (v1904 * v1904)) + (v1903 * v1903))) * 6.6666665f)), 0f), 1f) * 0.95f) * max(v1954, 0f));
						v1949 = false;
					}
					var v1955 = v1948;
					if v1949 {
						v1955 = (min((0.4f / (sqrt((((v1905 * v1905) + (v1904 * v1904)) + (v1903 * v1903))) + 1e-06f)), 1f) * (-v375));
					}
					let v1956 = (v1955 * 2f);
					let v1957 = (v710 * (v1902 + (v1905 * v1956)));
					let v1958 = (v710 * (v1901 + (v1904 * v1956)));
					let v1959 = (v710 * (v1900 + (v1903 * v1956)));
					var v1960 = v1959;
					var v1961 = v1958;
					var v1962 = v1957;
					if v1027 {
						let v1963 = max(v1955, 0f);
						let v1964 = (abs(v58) + 1e-12f);
						let v1965 = max(v380, 0f);
						let v1966 = (v708 * 2f);
						let v1967 = (v1965 + 1e-12f);
						let v1968 = (v1965 * v710);
						let v1969 = signature_[13u].x;
						let v1970 = signature_[15u].x;
						let v1971 = (signature_[14u].z != 0u);
						let v1972 = signature_[21u].x;
						let v1973 = v1972 + v34 * 2u;
						let v1974 = v450 * 2u + v34;
						let v1975 = signature_[14u].x;
						let v1976 = (0.5f / v46);
						let v1977 = (signature_[13u].y == 0u);
						let v1978 = (0.32f / v1976);
						let v1979 = (v1976 * select(1f, 0.5f, v77));
						let v1980 = select(0.5f, 0.6666667f, v77);
						let v1981 = (signature_[13u].z == 0u);
						let v1982 = (v465 + bitcast<f32>(signature_[1u].y));
						let v1983 = bitcast<f32>(signature_[6u].z);
						let v1984 = bitcast<f32>(signature_[6u].w);
						let v1985 = bitcast<f32>(signature_[7u].x);
						let v1986 = bitcast<f32>(signature_[5u].w);
						let v1987 = bitcast<f32>(signature_[6u].x);
						let v1988 = bitcast<f32>(signature_[6u].y);
						let v1989 = (v54 - (bitcast<f32>(signature_[5u].x) - (v1982 * v1986)));
						let v1990 = (v55 - (bitcast<f32>(signature_[5u].y) - (v1982 * v1987)));
						let v1991 = (v56 - (bitcast<f32>(signature_[5u].z) - (v1982 * v1988)));
						let v1992 = (v1986 + ((v1984 * v1991) - (v1985 * v1990)));
						let v1993 = (v1987 + ((v1985 * v1989) - (v1983 * v1991)));
						let v1994 = (v1988 + ((v1983 * v1990) - (v1984 * v1989)));
						let v1995 = (v707 / v46);
						var v1996 = 0u;
						var v1997 = v1959;
						var v1998 = v1958;
						var v1999 = v1957;
						var v2000 = f32();
						var v2001 = f32();
						var v2002 = f32();
						loop {
							let v2003 = v1996;
							let v2004 = v1997;
							let v2005 = v1998;
							let v2006 = v1999;
							let v2007 = v2003 * 2u;
							let v2008 = stack[v2007 * 4u + 103u];
							let v2009 = bitcast<f32>(v2008);
							let v2010 = stack[v2007 * 4u + 104u];
							let v2011 = bitcast<f32>(v2010);
							let v2012 = stack[v2007 * 4u + 105u];
							let v2013 = bitcast<f32>(v2012);
							let v2014 = stack[v2007 * 4u + 106u];
							let v2015 = bitcast<f32>(v2014);
							let v2016 = stack[v2007 * 4u + 107u];
							let v2017 = bitcast<f32>(v2016);
							let v2018 = stack[v2007 * 4u + 108u];
							let v2019 = stack[v2007 * 4u + 109u];
							let v2020 = min(max(((1.25f - ((v2015 * 0.5f) / v46)) * 1.3333334f), 0f), 1f);
							let v2021 = ((v1963 * ((((v1945 * v2009) + (v1946 * v2011)) + (v1947 * v2013)) * (v710 * (v2020 * ((v2017 * 0.6666666f) * v2020))))) / v1964);
							let v2022 = (v2006 + (v2009 * v2021));
							let v2023 = (v2005 + (v2011 * v2021));
							let v2024 = (v2004 + (v2013 * v2021));
							let v2025 = ((((v1905 * v2009) + (v1904 * v2011)) + (v1903 * v2013)) * ((v1956 * v2017) * v2020));
							let v2026 = local0[v2003 + 3u];
							let v2027 = ((v710 * ((v708 * bitcast<f32>(v2026)) + v2025)) + v2021);
							let v2028 = (v2018 != 4294967295u);
							if (v2028 & (materials_[v66 + 4u].x == 0u)) {
								let v2029 = local1[v2003 + 3u];
								let v2030 = ((v2025 / v1967) + (v1966 * bitcast<f32>(v2029)));
								let v2031 = (v1968 * bitcast<f32>(materials_[v66 + 1u].x));
								let v2032 = (v2020 > 0.5f);
								let v2033 = v1969 + v2018 * 27u;
								let v2034 = colliders_[v2033 + 24u];
								let v2035 = bitcast<f32>(v2034.z);
								if (!(v2035 == 0f)) {
									let v2036 = colliders_[v2033 + 25u];
									if (!(bitcast<f32>(v2036.y) > 0f)) {
										let v2037 = (-v2030);
										let v2038 = (v2009 * v2037);
										let v2039 = (v2011 * v2037);
										let v2040 = (v2013 * v2037);
										let v2041 = colliders_[v2033 + 21u];
										let v2042 = colliders_[v2033 + 22u];
										let v2043 = (v54 - bitcast<f32>(v2041.w));
										let v2044 = (v55 - bitcast<f32>(v2042.x));
										let v2045 = (v56 - bitcast<f32>(v2042.y));
										let v2046 = (1f / v2035);
										let v2047 = (v2046 * ((v2040 * v2044) - (v2039 * v2045)));
										let v2048 = (v2046 * ((v2038 * v2045) - (v2040 * v2043)));
										let v2049 = (v2046 * ((v2039 * v2043) - (v2038 * v2044)));
										let v2050 = v1970 * 2u + v2018 * 31u;
										let v2051 = wide_from_float(min(max((v2038 * 16777216f), (-1e+15f)), 1e+15f));
										let v2052 = u32(atomicAdd(&impulse_sums_[v2050 * 2u + 16u], i32(v2051.x)));
										let v2053 = (u32((v2052 > (v2051.x ^ 4294967295u))) + vec2u(v2051.y >> 0u, 0u).x);
										if (v2053 != 0u) {
											atomicAdd(&impulse_sums_[v2050 * 2u + 17u], i32(v2053));
										}
										let v2054 = wide_from_float(min(max((v2039 * 16777216f), (-1e+15f)), 1e+15f));
										let v2055 = u32(atomicAdd(&impulse_sums_[v2050 * 2u + 18u], i32(v2054.x)));
										let v2056 = (u32((v2055 > (v2054.x ^ 4294967295u))) + vec2u(v2054.y >> 0u, 0u).x);
										if (v2056 != 0u) {
											atomicAdd(&impulse_sums_[v2050 * 2u + 19u], i32(v2056));
										}
										let v2057 = wide_from_float(min(max((v2040 * 16777216f), (-1e+15f)), 1e+15f));
										let v2058 = u32(atomicAdd(&impulse_sums_[v2050 * 2u + 20u], i32(v2057.x)));
										let v2059 = (u32((v2058 > (v2057.x ^ 4294967295u))) + vec2u(v2057.y >> 0u, 0u).x);
										if (v2059 != 0u) {
											atomicAdd(&impulse_sums_[v2050 * 2u + 21u], i32(v2059));
										}
										let v2060 = wide_from_float(min(max((v2047 * 16777216f), (-1e+15f)), 1e+15f));
										let v2061 = u32(atomicAdd(&impulse_sums_[v2050 * 2u + 22u], i32(v2060.x)));
										let v2062 = (u32((v2061 > (v2060.x ^ 4294967295u))) + vec2u(v2060.y >> 0u, 0u).x);
										if (v2062 != 0u) {
											atomicAdd(&impulse_sums_[v2050 * 2u + 23u], i32(v2062));
										}
										let v2063 = wide_from_float(min(max((v2048 * 16777216f), (-1e+15f)), 1e+15f));
										let v2064 = u32(atomicAdd(&impulse_sums_[v2050 * 2u + 24u], i32(v2063.x)));
										let v2065 = (u32((v2064 > (v2063.x ^ 4294967295u))) + vec2u(v2063.y >> 0u, 0u).x);
										if (v2065 != 0u) {
											atomicAdd(&impulse_sums_[v2050 * 2u + 25u], i32(v2065));
										}
										let v2066 = wide_from_float(min(max((v2049 * 16777216f), (-1e+15f)), 1e+15f));
										let v2067 = u32(atomicAdd(&impulse_sums_[v2050 * 2u + 26u], i32(v2066.x)));
										let v2068 = (u32((v2067 > (v2066.x ^ 4294967295u))) + vec2u(v2066.y >> 0u, 0u).x);
										if (v2068 != 0u) {
											atomicAdd(&impulse_sums_[v2050 * 2u + 27u], i32(v2068));
										}
										let v2069 = wide_from_float(min(max((v2030 * 16777216f), (-1e+15f)), 1e+15f));
										let v2070 = u32(atomicAdd(&impulse_sums_[v2050 * 2u + 28u], i32(v2069.x)));
										let v2071 = (u32((v2070 > (v2069.x ^ 4294967295u))) + vec2u(v2069.y >> 0u, 0u).x);
										if (v2071 != 0u) {
											atomicAdd(&impulse_sums_[v2050 * 2u + 29u], i32(v2071));
										}
										let v2072 = wide_from_float(min(max(((v2030 * v2031) * 16777216f), (-1e+15f)), 1e+15f));
										let v2073 = u32(atomicAdd(&impulse_sums_[v2050 * 2u + 30u], i32(v2072.x)));
										let v2074 = (u32((v2073 > (v2072.x ^ 4294967295u))) + vec2u(v2072.y >> 0u, 0u).x);
										if (v2074 != 0u) {
											atomicAdd(&impulse_sums_[v2050 * 2u + 31u], i32(v2074));
										}
										if v2032 {
											atomicMax(&impulse_sums_[v2050 * 2u + 54u], i32(bitcast<u32>((1f / max(v2031, 1e-20f)))));
										}
									}
								}
							}
							if (v1971 & v2028) {
								var v2075 = 0f;
								var v2076 = 0u;
								var v2077 = 0u;
								if v451 {
									let v2078 = nearby_[v1974];
									let v2079 = vec2u(v2078.x, v2078.y).x;
									v2075 = (f32((v2079 >> 16u)) * 1.5259022e-05f);
									v2076 = ((v2079 >> 4u) & 4095u);
									v2077 = v1973;
								}
								let v2080 = (v2009 * v2027);
								let v2081 = (v2011 * v2027);
								let v2082 = (v2013 * v2027);
								let v2083 = bitcast<f32>(materials_[v66 + 1u].x);
								if (!(v2075 == 0f)) {
									let v2084 = contacts_[v2077 + 1u];
									if (v2084.w == ((v2019 << 12u) | v2018)) {
										let v2085 = (v2018 & 4095u);
										let v2086 = (v2083 * (-v2075));
										let v2087 = (v2080 * v2086);
										let v2088 = (v2081 * v2086);
										let v2089 = (v2082 * v2086);
										let v2090 = v1969 + v2085 * 27u;
										let v2091 = colliders_[v2090 + 24u];
										let v2092 = bitcast<f32>(v2091.z);
										if (!(v2092 == 0f)) {
											if (!(((v2089 * v2089) + ((v2087 * v2087) + (v2088 * v2088))) == 0f)) {
												let v2093 = colliders_[v2090 + 21u];
												let v2094 = colliders_[v2090 + 22u];
												let v2095 = (v54 - bitcast<f32>(v2093.w));
												let v2096 = (v55 - bitcast<f32>(v2094.x));
												let v2097 = (v56 - bitcast<f32>(v2094.y));
												let v2098 = (1f / v2092);
												let v2099 = (v2098 * ((v2088 * v2097) - (v2089 * v2096)));
												let v2100 = (v2098 * ((v2089 * v2095) - (v2087 * v2097)));
												let v2101 = (v2098 * ((v2087 * v2096) - (v2088 * v2095)));
												let v2102 = v1970 * 2u + v2085 * 31u;
												let v2103 = wide_from_float(min(max((v2087 * (-16777216f)), (-1e+15f)), 1e+15f));
												let v2104 = u32(atomicAdd(&impulse_sums_[v2102 * 2u], i32(v2103.x)));
												let v2105 = (u32((v2104 > (v2103.x ^ 4294967295u))) + vec2u(v2103.y >> 0u, 0u).x);
												if (v2105 != 0u) {
													atomicAdd(&impulse_sums_[v2102 * 2u + 1u], i32(v2105));
												}
												let v2106 = wide_from_float(min(max((v2088 * (-16777216f)), (-1e+15f)), 1e+15f));
												let v2107 = u32(atomicAdd(&impulse_sums_[v2102 * 2u + 2u], i32(v2106.x)));
												let v2108 = (u32((v2107 > (v2106.x ^ 4294967295u))) + vec2u(v2106.y >> 0u, 0u).x);
												if (v2108 != 0u) {
													atomicAdd(&impulse_sums_[v2102 * 2u + 3u], i32(v2108));
												}
												let v2109 = wide_from_float(min(max((v2089 * (-16777216f)), (-1e+15f)), 1e+15f));
												let v2110 = u32(atomicAdd(&impulse_sums_[v2102 * 2u + 4u], i32(v2109.x)));
												let v2111 = (u32((v2110 > (v2109.x ^ 4294967295u))) + vec2u(v2109.y >> 0u, 0u).x);
												if (v2111 != 0u) {
													atomicAdd(&impulse_sums_[v2102 * 2u + 5u], i32(v2111));
												}
												let v2112 = wide_from_float(min(max((v2099 * 16777216f), (-1e+15f)), 1e+15f));
												let v2113 = u32(atomicAdd(&impulse_sums_[v2102 * 2u + 6u], i32(v2112.x)));
												let v2114 = (u32((v2113 > (v2112.x ^ 4294967295u))) + vec2u(v2112.y >> 0u, 0u).x);
												if (v2114 != 0u) {
													atomicAdd(&impulse_sums_[v2102 * 2u + 7u], i32(v2114));
												}
												let v2115 = wide_from_float(min(max((v2100 * 16777216f), (-1e+15f)), 1e+15f));
												let v2116 = u32(atomicAdd(&impulse_sums_[v2102 * 2u + 8u], i32(v2115.x)));
												let v2117 = (u32((v2116 > (v2115.x ^ 4294967295u))) + vec2u(v2115.y >> 0u, 0u).x);
												if (v2117 != 0u) {
													atomicAdd(&impulse_sums_[v2102 * 2u + 9u], i32(v2117));
												}
												let v2118 = wide_from_float(min(max((v2101 * 16777216f), (-1e+15f)), 1e+15f));
												let v2119 = u32(atomicAdd(&impulse_sums_[v2102 * 2u + 10u], i32(v2118.x)));
												let v2120 = (u32((v2119 > (v2118.x ^ 4294967295u))) + vec2u(v2118.y >> 0u, 0u).x);
												if (v2120 != 0u) {
													atomicAdd(&impulse_sums_[v2102 * 2u + 11u], i32(v2120));
												}
											}
										}
										let v2121 = (v2080 * v2075);
										let v2122 = (v2081 * v2075);
										let v2123 = (v2082 * v2075);
										let v2124 = ((v2123 * v2123) + ((v2121 * v2121) + (v2122 * v2122)));
										if (!(v2124 == 0f)) {
											let v2125 = (v2121 * v2083);
											let v2126 = (v2122 * v2083);
											let v2127 = (v2123 * v2083);
											let v2128 = v1969 + v2076 * 27u;
											let v2129 = colliders_[v2128 + 24u];
											let v2130 = bitcast<f32>(v2129.z);
											if (!(v2130 == 0f)) {
												if (!(((v2127 * v2127) + ((v2125 * v2125) + (v2126 * v2126))) == 0f)) {
													let v2131 = colliders_[v2128 + 21u];
													let v2132 = colliders_[v2128 + 22u];
													let v2133 = (v54 - bitcast<f32>(v2131.w));
													let v2134 = (v55 - bitcast<f32>(v2132.x));
													let v2135 = (v56 - bitcast<f32>(v2132.y));
													let v2136 = (1f / v2130);
													let v2137 = (v2136 * ((v2126 * v2135) - (v2127 * v2134)));
													let v2138 = (v2136 * ((v2127 * v2133) - (v2125 * v2135)));
													let v2139 = (v2136 * ((v2125 * v2134) - (v2126 * v2133)));
													let v2140 = v1970 * 2u + v2076 * 31u;
													let v2141 = wide_from_float(min(max((v2125 * (-16777216f)), (-1e+15f)), 1e+15f));
													let v2142 = u32(atomicAdd(&impulse_sums_[v2140 * 2u], i32(v2141.x)));
													let v2143 = (u32((v2142 > (v2141.x ^ 4294967295u))) + vec2u(v2141.y >> 0u, 0u).x);
													if (v2143 != 0u) {
														atomicAdd(&impulse_sums_[v2140 * 2u + 1u], i32(v2143));
													}
													let v2144 = wide_from_float(min(max((v2126 * (-16777216f)), (-1e+15f)), 1e+15f));
													let v2145 = u32(atomicAdd(&impulse_sums_[v2140 * 2u + 2u], i32(v2144.x)));
													let v2146 = (u32((v2145 > (v2144.x ^ 4294967295u))) + vec2u(v2144.y >> 0u, 0u).x);
													if (v2146 != 0u) {
														atomicAdd(&impulse_sums_[v2140 * 2u + 3u], i32(v2146));
													}
													let v2147 = wide_from_float(min(max((v2127 * (-16777216f)), (-1e+15f)), 1e+15f));
													let v2148 = u32(atomicAdd(&impulse_sums_[v2140 * 2u + 4u], i32(v2147.x)));
													let v2149 = (u32((v2148 > (v2147.x ^ 4294967295u))) + vec2u(v2147.y >> 0u, 0u).x);
													if (v2149 != 0u) {
														atomicAdd(&impulse_sums_[v2140 * 2u + 5u], i32(v2149));
													}
													let v2150 = wide_from_float(min(max((v2137 * 16777216f), (-1e+15f)), 1e+15f));
													let v2151 = u32(atomicAdd(&impulse_sums_[v2140 * 2u + 6u], i32(v2150.x)));
													let v2152 = (u32((v2151 > (v2150.x ^ 4294967295u))) + vec2u(v2150.y >> 0u, 0u).x);
													if (v2152 != 0u) {
														atomicAdd(&impulse_sums_[v2140 * 2u + 7u], i32(v2152));
													}
													let v2153 = wide_from_float(min(max((v2138 * 16777216f), (-1e+15f)), 1e+15f));
													let v2154 = u32(atomicAdd(&impulse_sums_[v2140 * 2u + 8u], i32(v2153.x)));
													let v2155 = (u32((v2154 > (v2153.x ^ 4294967295u))) + vec2u(v2153.y >> 0u, 0u).x);
													if (v2155 != 0u) {
														atomicAdd(&impulse_sums_[v2140 * 2u + 9u], i32(v2155));
													}
													let v2156 = wide_from_float(min(max((v2139 * 16777216f), (-1e+15f)), 1e+15f));
													let v2157 = u32(atomicAdd(&impulse_sums_[v2140 * 2u + 10u], i32(v2156.x)));
													let v2158 = (u32((v2157 > (v2156.x ^ 4294967295u))) + vec2u(v2156.y >> 0u, 0u).x);
													if (v2158 != 0u) {
														atomicAdd(&impulse_sums_[v2140 * 2u + 11u], i32(v2158));
													}
												}
											}
											let v2159 = inverseSqrt((v2124 + 1e-30f));
											let v2160 = colliders_[v2128 + 24u];
											if (v2160.w != 4294967295u) {
												let v2161 = (v2123 * v2159);
												let v2162 = (v2122 * v2159);
												let v2163 = (v2121 * v2159);
												let v2164 = v1975 * 2u + v2160.w * 77u;
												let v2165 = bodies_[v2164 + 4u];
												let v2166 = bodies_[v2164 + 5u];
												let v2167 = (v54 - bitcast<f32>(v2165.y));
												let v2168 = (v55 - bitcast<f32>(v2166.x));
												let v2169 = (v56 - bitcast<f32>(v2166.y));
												let v2170 = ((v2161 * v2168) - (v2162 * v2169));
												let v2171 = ((v2163 * v2169) - (v2161 * v2167));
												let v2172 = ((v2162 * v2167) - (v2163 * v2168));
												let v2173 = bodies_[v2164 + 66u];
												let v2174 = bodies_[v2164 + 67u];
												let v2175 = bodies_[v2164 + 68u];
												let v2176 = bodies_[v2164 + 69u];
												let v2177 = bodies_[v2164 + 70u];
												let v2178 = ((v2170 * (((bitcast<f32>(v2173.y) * v2170) + (v2171 * bitcast<f32>(v2175.x))) + (v2172 * bitcast<f32>(v2176.y)))) + (v2171 * (((bitcast<f32>(v2174.x) * v2170) + (v2171 * bitcast<f32>(v2175.y))) + (v2172 * bitcast<f32>(v2177.x)))));
												let v2179 = v1970 * 2u + v2076 * 31u;
												let v2180 = ((v2083 * (bitcast<f32>(v2173.x) + (v2178 + (v2172 * (((v2170 * bitcast<f32>(v2174.y)) + (v2171 * bitcast<f32>(v2176.x))) + (v2172 * bitcast<f32>(v2177.y))))))) * 16777216f);
												let v2181 = wide_from_float(min(max(v2180, (-1e+15f)), 1e+15f));
												let v2182 = u32(atomicAdd(&impulse_sums_[v2179 * 2u + 12u], i32(v2181.x)));
												let v2183 = (u32((v2182 > (v2181.x ^ 4294967295u))) + vec2u(v2181.y >> 0u, 0u).x);
												if (v2183 != 0u) {
													atomicAdd(&impulse_sums_[v2179 * 2u + 13u], i32(v2183));
												}
											}
										}
									}
								}
							}
							var v2184 = true;
							if (materials_[v66 + 4u].x != 0u) {
								let v2185 = (v2027 * bitcast<f32>(materials_[v66 + 1u].x));
								let v2186 = (v2009 * v2185);
								let v2187 = (v2011 * v2185);
								let v2188 = (v2013 * v2185);
								if (v2018 != 4294967295u) {
									let v2189 = v1969 + v2018 * 27u;
									let v2190 = colliders_[v2189 + 24u];
									let v2191 = bitcast<f32>(v2190.z);
									if (!(v2191 == 0f)) {
										if (!(((v2188 * v2188) + ((v2186 * v2186) + (v2187 * v2187))) == 0f)) {
											let v2192 = colliders_[v2189 + 21u];
											let v2193 = colliders_[v2189 + 22u];
											let v2194 = (v54 - bitcast<f32>(v2192.w));
											let v2195 = (v55 - bitcast<f32>(v2193.x));
											let v2196 = (v56 - bitcast<f32>(v2193.y));
											let v2197 = (1f / v2191);
											let v2198 = (v2197 * ((v2187 * v2196) - (v2188 * v2195)));
											let v2199 = (v2197 * ((v2188 * v2194) - (v2186 * v2196)));
											let v2200 = (v2197 * ((v2186 * v2195) - (v2187 * v2194)));
											let v2201 = v1970 * 2u + v2018 * 31u;
											let v2202 = wide_from_float(min(max((v2186 * (-16777216f)), (-1e+15f)), 1e+15f));
											let v2203 = u32(atomicAdd(&impulse_sums_[v2201 * 2u], i32(v2202.x)));
											let v2204 = (u32((v2203 > (v2202.x ^ 4294967295u))) + vec2u(v2202.y >> 0u, 0u).x);
											if (v2204 != 0u) {
												atomicAdd(&impulse_sums_[v2201 * 2u + 1u], i32(v2204));
											}
											let v2205 = wide_from_float(min(max((v2187 * (-16777216f)), (-1e+15f)), 1e+15f));
											let v2206 = u32(atomicAdd(&impulse_sums_[v2201 * 2u + 2u], i32(v2205.x)));
											let v2207 = (u32((v2206 > (v2205.x ^ 4294967295u))) + vec2u(v2205.y >> 0u, 0u).x);
											if (v2207 != 0u) {
												atomicAdd(&impulse_sums_[v2201 * 2u + 3u], i32(v2207));
											}
											let v2208 = wide_from_float(min(max((v2188 * (-16777216f)), (-1e+15f)), 1e+15f));
											let v2209 = u32(atomicAdd(&impulse_sums_[v2201 * 2u + 4u], i32(v2208.x)));
											let v2210 = (u32((v2209 > (v2208.x ^ 4294967295u))) + vec2u(v2208.y >> 0u, 0u).x);
											if (v2210 != 0u) {
												atomicAdd(&impulse_sums_[v2201 * 2u + 5u], i32(v2210));
											}
											let v2211 = wide_from_float(min(max((v2198 * 16777216f), (-1e+15f)), 1e+15f));
											let v2212 = u32(atomicAdd(&impulse_sums_[v2201 * 2u + 6u], i32(v2211.x)));
											let v2213 = (u32((v2212 > (v2211.x ^ 4294967295u))) + vec2u(v2211.y >> 0u, 0u).x);
											if (v2213 != 0u) {
												atomicAdd(&impulse_sums_[v2201 * 2u + 7u], i32(v2213));
											}
											let v2214 = wide_from_float(min(max((v2199 * 16777216f), (-1e+15f)), 1e+15f));
											let v2215 = u32(atomicAdd(&impulse_sums_[v2201 * 2u + 8u], i32(v2214.x)));
											let v2216 = (u32((v2215 > (v2214.x ^ 4294967295u))) + vec2u(v2214.y >> 0u, 0u).x);
											if (v2216 != 0u) {
												atomicAdd(&impulse_sums_[v2201 * 2u + 9u], i32(v2216));
											}
											let v2217 = wide_from_float(min(max((v2200 * 16777216f), (-1e+15f)), 1e+15f));
											let v2218 = u32(atomicAdd(&impulse_sums_[v2201 * 2u + 10u], i32(v2217.x)));
											let v2219 = (u32((v2218 > (v2217.x ^ 4294967295u))) + vec2u(v2217.y >> 0u, 0u).x);
											if (v2219 != 0u) {
												atomicAdd(&impulse_sums_[v2201 * 2u + 11u], i32(v2219));
											}
										}
									}
								}
								v2184 = false;
							}
							var v2220 = v2024;
							var v2221 = v2023;
							var v2222 = v2022;
							if v2184 {
								let v2223 = stack[102u];
								if (v1971 & (v2223 > 1u)) {
									let v2224 = (max(v2027, 0f) * bitcast<f32>(materials_[v66 + 1u].x));
									let v2225 = (v2018 == 4294967295u);
									let v2226 = (!v2225);
									let v2227 = v1969 + v2018 * 27u;
									let v2228 = select(v1977, true, v2225);
									let v2229 = (!v2228);
									let v2230 = v1970 * 2u + v2018 * 31u;
									var v2231 = 0u;
									loop {
										let v2232 = v2231;
										let v2233 = v2232 * 2u;
										let v2234 = stack[v2233 * 4u + 103u];
										let v2235 = bitcast<f32>(v2234);
										let v2236 = stack[v2233 * 4u + 104u];
										let v2237 = bitcast<f32>(v2236);
										let v2238 = stack[v2233 * 4u + 105u];
										let v2239 = bitcast<f32>(v2238);
										let v2240 = stack[v2233 * 4u + 106u];
										let v2241 = bitcast<f32>(v2240);
										let v2242 = stack[v2233 * 4u + 107u];
										let v2243 = bitcast<f32>(v2242);
										let v2244 = stack[v2233 * 4u + 108u];
										if (v2244 != 4294967295u) {
											let v2245 = v1969 + v2244 * 27u;
											let v2246 = colliders_[v2245 + 24u];
											if (v2246.w != 4294967295u) {
												var v2247 = v2228;
												if v2229 {
													let v2248 = colliders_[v2227 + 24u];
													var v2249 = true;
													if (v2248.w != 4294967295u) {
														var v2250 = false;
														if (v2248.w != v2246.w) {
															let v2251 = colliders_[v2227 + 24u];
															let v2252 = colliders_[v2245 + 24u];
															v2250 = (!(bitcast<f32>(v2251.z) <= bitcast<f32>(v2252.z)));
														}
														v2249 = v2250;
													}
													v2247 = v2249;
												}
												if v2247 {
													let v2253 = (((v2009 * v2235) + (v2011 * v2237)) + (v2013 * v2239));
													let v2254 = colliders_[v2245 + 25u];
													let v2255 = bitcast<f32>(v2254.z);
													let v2256 = bitcast<f32>(v2254.w);
													let v2257 = colliders_[v2245 + 26u];
													let v2258 = bitcast<f32>(v2257.x);
													let v2259 = colliders_[v2245 + 21u];
													let v2260 = colliders_[v2245 + 22u];
													let v2261 = colliders_[v2245 + 19u];
													let v2262 = colliders_[v2245 + 20u];
													let v2263 = (bitcast<f32>(v2259.w) + (((v2255 * bitcast<f32>(v2261.z)) + (v2256 * bitcast<f32>(v2262.y))) + (v2258 * bitcast<f32>(v2259.x))));
													let v2264 = (bitcast<f32>(v2260.x) + (((v2255 * bitcast<f32>(v2261.w)) + (v2256 * bitcast<f32>(v2262.z))) + (v2258 * bitcast<f32>(v2259.y))));
													let v2265 = (bitcast<f32>(v2260.y) + (((v2255 * bitcast<f32>(v2262.x)) + (v2256 * bitcast<f32>(v2262.w))) + (v2258 * bitcast<f32>(v2259.z))));
													let v2266 = (v1978 + v2241);
													let v2267 = ((v54 - (v2235 * v2266)) - v2263);
													let v2268 = ((v55 - (v2237 * v2266)) - v2264);
													let v2269 = ((v56 - (v2239 * v2266)) - v2265);
													let v2270 = (min(max(((1.25f - ((v2241 * 0.5f) / v46)) * 1.3333334f), 0f), 1f) * (v2243 * (v1979 * ((((v2235 - (v2009 * v2253)) * v2267) + ((v2237 - (v2011 * v2253)) * v2268)) + ((v2239 - (v2013 * v2253)) * v2269)))));
													let v2271 = (min(max(((1.2f - ((v1976 * (v2015 - (v2241 * v2253))) + select((min(v2253, 0f) * 0.8f), 0f, v77))) * 2.4999998f), 0f), 1f) * v2270);
													if (!(v2271 == 0f)) {
														let v2272 = (v2020 * (v2017 * v2271));
														let v2273 = v1970 * 2u + v2244 * 31u;
														let v2274 = wide_from_float(min(max(((v2009 * v2272) * 16777216f), (-1e+15f)), 1e+15f));
														let v2275 = u32(atomicAdd(&impulse_sums_[v2273 * 2u + 44u], i32(v2274.x)));
														let v2276 = (u32((v2275 > (v2274.x ^ 4294967295u))) + vec2u(v2274.y >> 0u, 0u).x);
														if (v2276 != 0u) {
															atomicAdd(&impulse_sums_[v2273 * 2u + 45u], i32(v2276));
														}
														let v2277 = wide_from_float(min(max(((v2011 * v2272) * 16777216f), (-1e+15f)), 1e+15f));
														let v2278 = u32(atomicAdd(&impulse_sums_[v2273 * 2u + 46u], i32(v2277.x)));
														let v2279 = (u32((v2278 > (v2277.x ^ 4294967295u))) + vec2u(v2277.y >> 0u, 0u).x);
														if (v2279 != 0u) {
															atomicAdd(&impulse_sums_[v2273 * 2u + 47u], i32(v2279));
														}
														let v2280 = wide_from_float(min(max(((v2013 * v2272) * 16777216f), (-1e+15f)), 1e+15f));
														let v2281 = u32(atomicAdd(&impulse_sums_[v2273 * 2u + 48u], i32(v2280.x)));
														let v2282 = (u32((v2281 > (v2280.x ^ 4294967295u))) + vec2u(v2280.y >> 0u, 0u).x);
														if (v2282 != 0u) {
															atomicAdd(&impulse_sums_[v2273 * 2u + 49u], i32(v2282));
														}
														let v2283 = wide_from_float(min(max((v2272 * 16777216f), (-1e+15f)), 1e+15f));
														let v2284 = u32(atomicAdd(&impulse_sums_[v2273 * 2u + 50u], i32(v2283.x)));
														let v2285 = (u32((v2284 > (v2283.x ^ 4294967295u))) + vec2u(v2283.y >> 0u, 0u).x);
														if (v2285 != 0u) {
															atomicAdd(&impulse_sums_[v2273 * 2u + 51u], i32(v2285));
														}
														let v2286 = (v2263 + (v1980 * v2267));
														let v2287 = (v2264 + (v1980 * v2268));
														let v2288 = (v2265 + (v1980 * v2269));
														let v2289 = (v2224 * v2271);
														let v2290 = (v2009 * v2289);
														let v2291 = (v2011 * v2289);
														let v2292 = (v2013 * v2289);
														let v2293 = colliders_[v2245 + 21u];
														let v2294 = colliders_[v2245 + 22u];
														let v2295 = (v2286 - bitcast<f32>(v2293.w));
														let v2296 = (v2287 - bitcast<f32>(v2294.x));
														let v2297 = (v2288 - bitcast<f32>(v2294.y));
														let v2298 = colliders_[v2245 + 24u];
														let v2299 = (1f / bitcast<f32>(v2298.z));
														let v2300 = (v2299 * ((v2292 * v2296) - (v2291 * v2297)));
														let v2301 = (v2299 * ((v2290 * v2297) - (v2292 * v2295)));
														let v2302 = (v2299 * ((v2291 * v2295) - (v2290 * v2296)));
														let v2303 = wide_from_float(min(max((v2290 * 16777216f), (-1e+15f)), 1e+15f));
														let v2304 = u32(atomicAdd(&impulse_sums_[v2273 * 2u + 32u], i32(v2303.x)));
														let v2305 = (u32((v2304 > (v2303.x ^ 4294967295u))) + vec2u(v2303.y >> 0u, 0u).x);
														if (v2305 != 0u) {
															atomicAdd(&impulse_sums_[v2273 * 2u + 33u], i32(v2305));
														}
														let v2306 = wide_from_float(min(max((v2291 * 16777216f), (-1e+15f)), 1e+15f));
														let v2307 = u32(atomicAdd(&impulse_sums_[v2273 * 2u + 34u], i32(v2306.x)));
														let v2308 = (u32((v2307 > (v2306.x ^ 4294967295u))) + vec2u(v2306.y >> 0u, 0u).x);
														if (v2308 != 0u) {
															atomicAdd(&impulse_sums_[v2273 * 2u + 35u], i32(v2308));
														}
														let v2309 = wide_from_float(min(max((v2292 * 16777216f), (-1e+15f)), 1e+15f));
														let v2310 = u32(atomicAdd(&impulse_sums_[v2273 * 2u + 36u], i32(v2309.x)));
														let v2311 = (u32((v2310 > (v2309.x ^ 4294967295u))) + vec2u(v2309.y >> 0u, 0u).x);
														if (v2311 != 0u) {
															atomicAdd(&impulse_sums_[v2273 * 2u + 37u], i32(v2311));
														}
														let v2312 = wide_from_float(min(max((v2300 * 16777216f), (-1e+15f)), 1e+15f));
														let v2313 = u32(atomicAdd(&impulse_sums_[v2273 * 2u + 38u], i32(v2312.x)));
														let v2314 = (u32((v2313 > (v2312.x ^ 4294967295u))) + vec2u(v2312.y >> 0u, 0u).x);
														if (v2314 != 0u) {
															atomicAdd(&impulse_sums_[v2273 * 2u + 39u], i32(v2314));
														}
														let v2315 = wide_from_float(min(max((v2301 * 16777216f), (-1e+15f)), 1e+15f));
														let v2316 = u32(atomicAdd(&impulse_sums_[v2273 * 2u + 40u], i32(v2315.x)));
														let v2317 = (u32((v2316 > (v2315.x ^ 4294967295u))) + vec2u(v2315.y >> 0u, 0u).x);
														if (v2317 != 0u) {
															atomicAdd(&impulse_sums_[v2273 * 2u + 41u], i32(v2317));
														}
														let v2318 = wide_from_float(min(max((v2302 * 16777216f), (-1e+15f)), 1e+15f));
														let v2319 = u32(atomicAdd(&impulse_sums_[v2273 * 2u + 42u], i32(v2318.x)));
														let v2320 = (u32((v2319 > (v2318.x ^ 4294967295u))) + vec2u(v2318.y >> 0u, 0u).x);
														if (v2320 != 0u) {
															atomicAdd(&impulse_sums_[v2273 * 2u + 43u], i32(v2320));
														}
														let v2321 = u32(atomicLoad(&impulse_sums_[v2273 * 2u + 55u]));
														let v2322 = (1f - bitcast<f32>(v2321));
														let v2323 = (v2290 * v2322);
														let v2324 = (v2291 * v2322);
														let v2325 = (v2292 * v2322);
														if v2226 {
															let v2326 = colliders_[v2227 + 24u];
															let v2327 = bitcast<f32>(v2326.z);
															if (!(v2327 == 0f)) {
																if (!(((v2325 * v2325) + ((v2323 * v2323) + (v2324 * v2324))) == 0f)) {
																	let v2328 = colliders_[v2227 + 21u];
																	let v2329 = colliders_[v2227 + 22u];
																	let v2330 = (v2286 - bitcast<f32>(v2328.w));
																	let v2331 = (v2287 - bitcast<f32>(v2329.x));
																	let v2332 = (v2288 - bitcast<f32>(v2329.y));
																	let v2333 = (1f / v2327);
																	let v2334 = (v2333 * ((v2324 * v2332) - (v2325 * v2331)));
																	let v2335 = (v2333 * ((v2325 * v2330) - (v2323 * v2332)));
																	let v2336 = (v2333 * ((v2323 * v2331) - (v2324 * v2330)));
																	let v2337 = wide_from_float(min(max((v2323 * (-16777216f)), (-1e+15f)), 1e+15f));
																	let v2338 = u32(atomicAdd(&impulse_sums_[v2230 * 2u], i32(v2337.x)));
																	let v2339 = (u32((v2338 > (v2337.x ^ 4294967295u))) + vec2u(v2337.y >> 0u, 0u).x);
																	if (v2339 != 0u) {
																		atomicAdd(&impulse_sums_[v2230 * 2u + 1u], i32(v2339));
																	}
																	let v2340 = wide_from_float(min(max((v2324 * (-16777216f)), (-1e+15f)), 1e+15f));
																	let v2341 = u32(atomicAdd(&impulse_sums_[v2230 * 2u + 2u], i32(v2340.x)));
																	let v2342 = (u32((v2341 > (v2340.x ^ 4294967295u))) + vec2u(v2340.y >> 0u, 0u).x);
																	if (v2342 != 0u) {
																		atomicAdd(&impulse_sums_[v2230 * 2u + 3u], i32(v2342));
																	}
																	let v2343 = wide_from_float(min(max((v2325 * (-16777216f)), (-1e+15f)), 1e+15f));
																	let v2344 = u32(atomicAdd(&impulse_sums_[v2230 * 2u + 4u], i32(v2343.x)));
																	let v2345 = (u32((v2344 > (v2343.x ^ 4294967295u))) + vec2u(v2343.y >> 0u, 0u).x);
																	if (v2345 != 0u) {
																		atomicAdd(&impulse_sums_[v2230 * 2u + 5u], i32(v2345));
																	}
																	let v2346 = wide_from_float(min(max((v2334 * 16777216f), (-1e+15f)), 1e+15f));
																	let v2347 = u32(atomicAdd(&impulse_sums_[v2230 * 2u + 6u], i32(v2346.x)));
																	let v2348 = (u32((v2347 > (v2346.x ^ 4294967295u))) + vec2u(v2346.y >> 0u, 0u).x);
																	if (v2348 != 0u) {
																		atomicAdd(&impulse_sums_[v2230 * 2u + 7u], i32(v2348));
																	}
																	let v2349 = wide_from_float(min(max((v2335 * 16777216f), (-1e+15f)), 1e+15f));
																	let v2350 = u32(atomicAdd(&impulse_sums_[v2230 * 2u + 8u], i32(v2349.x)));
																	let v2351 = (u32((v2350 > (v2349.x ^ 4294967295u))) + vec2u(v2349.y >> 0u, 0u).x);
																	if (v2351 != 0u) {
																		atomicAdd(&impulse_sums_[v2230 * 2u + 9u], i32(v2351));
																	}
																	let v2352 = wide_from_float(min(max((v2336 * 16777216f), (-1e+15f)), 1e+15f));
																	let v2353 = u32(atomicAdd(&impulse_sums_[v2230 * 2u + 10u], i32(v2352.x)));
																	let v2354 = (u32((v2353 > (v2352.x ^ 4294967295u))) + vec2u(v2352.y >> 0u, 0u).x);
																	if (v2354 != 0u) {
																		atomicAdd(&impulse_sums_[v2230 * 2u + 11u], i32(v2354));
																	}
																}
															}
														}
													}
												}
											}
										}
										let v2355 = (v2232 + 1u);
										let v2356 = stack[102u];
										if (v2355 >= v2356) {
											break;
										}
										else {
											v2231 = v2355;
											continue;
										}
									}
								}
								let v2357 = (v2018 == 4294967295u);
								let v2358 = (!v2357);
								var v2359 = v1994;
								var v2360 = v1993;
								var v2361 = v1992;
								if (!select(v2357, true, v1981)) {
									let v2362 = v1969 + (v2018 & 4095u) * 27u;
									let v2363 = colliders_[v2362 + 22u];
									let v2364 = colliders_[v2362 + 23u];
									let v2365 = bitcast<f32>(v2364.y);
									let v2366 = bitcast<f32>(v2364.z);
									let v2367 = bitcast<f32>(v2364.w);
									let v2368 = colliders_[v2362 + 21u];
									let v2369 = (v54 - bitcast<f32>(v2368.w));
									let v2370 = (v55 - bitcast<f32>(v2363.x));
									let v2371 = (v56 - bitcast<f32>(v2363.y));
									let v2372 = (bitcast<f32>(v2363.z) + ((v2366 * v2371) - (v2367 * v2370)));
									let v2373 = (bitcast<f32>(v2363.w) + ((v2367 * v2369) - (v2365 * v2371)));
									let v2374 = (bitcast<f32>(v2364.x) + ((v2365 * v2370) - (v2366 * v2369)));
									let v2375 = colliders_[v2362 + 2u];
									var v2376 = 0f;
									var v2377 = 0f;
									var v2378 = 0f;
									if (!(bitcast<f32>(v2375.z) == 0f)) {
										let v2379 = colliders_[v2362 + 19u];
										let v2380 = bitcast<f32>(v2379.z);
										let v2381 = bitcast<f32>(v2379.w);
										let v2382 = colliders_[v2362 + 20u];
										let v2383 = bitcast<f32>(v2382.x);
										let v2384 = (((v2369 * v2380) + (v2370 * v2381)) + (v2371 * v2383));
										let v2385 = bitcast<f32>(v2382.y);
										let v2386 = bitcast<f32>(v2382.z);
										let v2387 = bitcast<f32>(v2382.w);
										let v2388 = (((v2369 * v2385) + (v2370 * v2386)) + (v2371 * v2387));
										let v2389 = colliders_[v2362 + 21u];
										let v2390 = bitcast<f32>(v2389.x);
										let v2391 = bitcast<f32>(v2389.y);
										let v2392 = bitcast<f32>(v2389.z);
										let v2393 = (((v2369 * v2390) + (v2370 * v2391)) + (v2371 * v2392));
										let v2394 = colliders_[v2362 + 2u];
										let v2395 = bitcast<f32>(v2394.w);
										let v2396 = colliders_[v2362];
										let v2397 = ((((v2019 << 12u) | v2018) >> 12u) * 3u);
										let v2398 = v2396.z + v2397;
										let v2399 = pool_[v2398];
										let v2400 = bitcast<f32>(v2399.x);
										let v2401 = bitcast<f32>(v2399.y);
										let v2402 = bitcast<f32>(v2399.z);
										let v2403 = pool_[v2398 + 1u];
										let v2404 = bitcast<f32>(v2403.x);
										let v2405 = bitcast<f32>(v2403.y);
										let v2406 = bitcast<f32>(v2403.z);
										let v2407 = pool_[v2398 + 2u];
										let v2408 = bitcast<f32>(v2407.x);
										let v2409 = bitcast<f32>(v2407.y);
										let v2410 = bitcast<f32>(v2407.z);
										var v2411 = v2400;
										var v2412 = v2401;
										var v2413 = v2402;
										var v2414 = v2404;
										var v2415 = v2405;
										var v2416 = v2406;
										var v2417 = v2408;
										var v2418 = v2409;
										var v2419 = v2410;
										if (!(v2395 == 0f)) {
											let v2420 = colliders_[v2362 + 2u];
											let v2421 = v2420.x + v2397;
											let v2422 = pool_[v2421];
											let v2423 = pool_[v2421 + 1u];
											let v2424 = pool_[v2421 + 2u];
											v2411 = (v2400 - (v2395 * bitcast<f32>(v2422.x)));
											v2412 = (v2401 - (v2395 * bitcast<f32>(v2422.y)));
											v2413 = (v2402 - (v2395 * bitcast<f32>(v2422.z)));
											v2414 = (v2404 - (v2395 * bitcast<f32>(v2423.x)));
											v2415 = (v2405 - (v2395 * bitcast<f32>(v2423.y)));
											v2416 = (v2406 - (v2395 * bitcast<f32>(v2423.z)));
											v2417 = (v2408 - (v2395 * bitcast<f32>(v2424.x)));
											v2418 = (v2409 - (v2395 * bitcast<f32>(v2424.y)));
											v2419 = (v2410 - (v2395 * bitcast<f32>(v2424.z)));
										}
										let v2425 = colliders_[v2362 + 7u];
										let v2426 = colliders_[v2362 + 8u];
										let v2427 = colliders_[v2362 + 9u];
										let v2428 = (((v2384 * bitcast<f32>(v2425.y)) + (v2388 * bitcast<f32>(v2426.x))) + (v2393 * bitcast<f32>(v2426.w)));
										let v2429 = (((v2384 * bitcast<f32>(v2425.z)) + (v2388 * bitcast<f32>(v2426.y))) + (v2393 * bitcast<f32>(v2427.x)));
										let v2430 = (((v2384 * bitcast<f32>(v2425.w)) + (v2388 * bitcast<f32>(v2426.z))) + (v2393 * bitcast<f32>(v2427.y)));
										let v2431 = (v2414 - v2411);
										let v2432 = (v2415 - v2412);
										let v2433 = (v2416 - v2413);
										let v2434 = (v2417 - v2411);
										let v2435 = (v2418 - v2412);
										let v2436 = (v2419 - v2413);
										let v2437 = ((v2432 * v2436) - (v2433 * v2435));
										let v2438 = ((v2433 * v2434) - (v2431 * v2436));
										let v2439 = ((v2431 * v2435) - (v2432 * v2434));
										let v2440 = (v2411 - v2428);
										let v2441 = (v2412 - v2429);
										let v2442 = (v2413 - v2430);
										let v2443 = (v2414 - v2428);
										let v2444 = (v2415 - v2429);
										let v2445 = (v2416 - v2430);
										let v2446 = (v2417 - v2428);
										let v2447 = (v2418 - v2429);
										let v2448 = (v2419 - v2430);
										let v2449 = max(((v2439 * ((v2443 * v2447) - (v2446 * v2444))) + ((v2437 * ((v2444 * v2448) - (v2447 * v2445))) + (v2438 * ((v2446 * v2445) - (v2443 * v2448))))), 1e-30f);
										let v2450 = max(((v2439 * ((v2446 * v2441) - (v2440 * v2447))) + ((v2437 * ((v2447 * v2442) - (v2441 * v2448))) + (v2438 * ((v2440 * v2448) - (v2446 * v2442))))), 1e-30f);
										let v2451 = max(((v2439 * ((v2440 * v2444) - (v2443 * v2441))) + ((v2437 * ((v2441 * v2445) - (v2444 * v2442))) + (v2438 * ((v2443 * v2442) - (v2440 * v2445))))), 1e-30f);
										let v2452 = (1f / (v2451 + (v2449 + v2450)));
										let v2453 = (v2449 * v2452);
										let v2454 = (v2450 * v2452);
										let v2455 = (v2451 * v2452);
										let v2456 = colliders_[v2362 + 2u];
										let v2457 = v2456.x + v2397;
										let v2458 = pool_[v2457];
										let v2459 = pool_[v2457 + 1u];
										let v2460 = pool_[v2457 + 2u];
										let v2461 = ((bitcast<f32>(v2460.x) * v2455) + ((bitcast<f32>(v2458.x) * v2453) + (bitcast<f32>(v2459.x) * v2454)));
										let v2462 = ((bitcast<f32>(v2460.y) * v2455) + ((bitcast<f32>(v2458.y) * v2453) + (bitcast<f32>(v2459.y) * v2454)));
										let v2463 = ((bitcast<f32>(v2460.z) * v2455) + ((bitcast<f32>(v2458.z) * v2453) + (bitcast<f32>(v2459.z) * v2454)));
										let v2464 = colliders_[v2362 + 5u];
										let v2465 = colliders_[v2362 + 6u];
										let v2466 = (((bitcast<f32>(v2464.x) * v2461) + (bitcast<f32>(v2464.w) * v2462)) + (v2463 * bitcast<f32>(v2465.z)));
										let v2467 = (((bitcast<f32>(v2464.y) * v2461) + (bitcast<f32>(v2465.x) * v2462)) + (v2463 * bitcast<f32>(v2465.w)));
										let v2468 = (((bitcast<f32>(v2464.z) * v2461) + (bitcast<f32>(v2465.y) * v2462)) + (v2463 * bitcast<f32>(v2425.x)));
										v2376 = (((v2383 * v2466) + (v2387 * v2467)) + (v2392 * v2468));
										v2377 = (((v2381 * v2466) + (v2386 * v2467)) + (v2391 * v2468));
										v2378 = (((v2380 * v2466) + (v2385 * v2467)) + (v2390 * v2468));
									}
									v2359 = (v2374 + v2376);
									v2360 = (v2373 + v2377);
									v2361 = (v2372 + v2378);
								}
								let v2469 = (v62 - v2361);
								let v2470 = (v63 - v2360);
								let v2471 = (v64 - v2359);
								var v2472 = (-1f);
								if v2358 {
									let v2473 = v1969 + v2018 * 27u;
									let v2474 = colliders_[v2473 + 24u];
									v2472 = bitcast<f32>(v2474.x);
								}
								let v2475 = (((v2009 * v2469) + (v2011 * v2470)) + (v2013 * v2471));
								var v2476 = f32();
								var v2477 = f32();
								var v2478 = f32();
								var v2479 = true;
								if (!(v2472 < 0f)) {
									let v2480 = ((v2469 - (v2009 * v2475)) * 0.3f);
									let v2481 = ((v2470 - (v2011 * v2475)) * 0.3f);
									let v2482 = ((v2471 - (v2013 * v2475)) * 0.3f);
									let v2483 = (max(v2027, 0f) * v2472);
									let v2484 = ((v2482 * v2482) + ((v2480 * v2480) + (v2481 * v2481)));
									var v2485 = v2482;
									var v2486 = v2481;
									var v2487 = v2480;
									if (v2484 > (v2483 * v2483)) {
										let v2488 = (v2483 * inverseSqrt(v2484));
										v2485 = (v2482 * v2488);
										v2486 = (v2481 * v2488);
										v2487 = (v2480 * v2488);
									}
									v2476 = v2485;
									v2477 = v2486;
									v2478 = v2487;
									v2479 = false;
								}
								var v2489 = v2478;
								var v2490 = v2477;
								var v2491 = v2476;
								if v2479 {
									let v2492 = min(((v465 * ((v2017 * v2020) * (v1995 + (sqrt((((v2469 * v2469) + (v2470 * v2470)) + (v2471 * v2471))) * 0.003f)))) / v47), 0.3f);
									v2489 = (v2469 * v2492);
									v2490 = (v2470 * v2492);
									v2491 = (v2471 * v2492);
								}
								var v2493 = 0f;
								if v2358 {
									let v2494 = v1969 + v2018 * 27u;
									let v2495 = colliders_[v2494 + 24u];
									v2493 = select(v2020, 0f, (v2495.w == 4294967295u));
								}
								let v2496 = (v2475 * (v2493 * (-0.02f)));
								let v2497 = ((v2009 * v2496) - v2489);
								let v2498 = ((v2011 * v2496) - v2490);
								let v2499 = ((v2013 * v2496) - v2491);
								let v2500 = (v2022 + v2497);
								let v2501 = (v2023 + v2498);
								let v2502 = (v2024 + v2499);
								let v2503 = bitcast<f32>(materials_[v66 + 1u].x);
								let v2504 = (v2503 * ((v2009 * v2027) + v2497));
								let v2505 = (v2503 * ((v2011 * v2027) + v2498));
								let v2506 = (v2503 * ((v2013 * v2027) + v2499));
								if v2358 {
									let v2507 = v1969 + v2018 * 27u;
									let v2508 = colliders_[v2507 + 24u];
									let v2509 = bitcast<f32>(v2508.z);
									if (!(v2509 == 0f)) {
										if (!(((v2506 * v2506) + ((v2504 * v2504) + (v2505 * v2505))) == 0f)) {
											let v2510 = colliders_[v2507 + 21u];
											let v2511 = colliders_[v2507 + 22u];
											let v2512 = (v54 - bitcast<f32>(v2510.w));
											let v2513 = (v55 - bitcast<f32>(v2511.x));
											let v2514 = (v56 - bitcast<f32>(v2511.y));
											let v2515 = (1f / v2509);
											let v2516 = (v2515 * ((v2505 * v2514) - (v2506 * v2513)));
											let v2517 = (v2515 * ((v2506 * v2512) - (v2504 * v2514)));
											let v2518 = (v2515 * ((v2504 * v2513) - (v2505 * v2512)));
											let v2519 = v1970 * 2u + v2018 * 31u;
											let v2520 = wide_from_float(min(max((v2504 * (-16777216f)), (-1e+15f)), 1e+15f));
											let v2521 = u32(atomicAdd(&impulse_sums_[v2519 * 2u], i32(v2520.x)));
											let v2522 = (u32((v2521 > (v2520.x ^ 4294967295u))) + vec2u(v2520.y >> 0u, 0u).x);
											if (v2522 != 0u) {
												atomicAdd(&impulse_sums_[v2519 * 2u + 1u], i32(v2522));
											}
											let v2523 = wide_from_float(min(max((v2505 * (-16777216f)), (-1e+15f)), 1e+15f));
											let v2524 = u32(atomicAdd(&impulse_sums_[v2519 * 2u + 2u], i32(v2523.x)));
											let v2525 = (u32((v2524 > (v2523.x ^ 4294967295u))) + vec2u(v2523.y >> 0u, 0u).x);
											if (v2525 != 0u) {
												atomicAdd(&impulse_sums_[v2519 * 2u + 3u], i32(v2525));
											}
											let v2526 = wide_from_float(min(max((v2506 * (-16777216f)), (-1e+15f)), 1e+15f));
											let v2527 = u32(atomicAdd(&impulse_sums_[v2519 * 2u + 4u], i32(v2526.x)));
											let v2528 = (u32((v2527 > (v2526.x ^ 4294967295u))) + vec2u(v2526.y >> 0u, 0u).x);
											if (v2528 != 0u) {
												atomicAdd(&impulse_sums_[v2519 * 2u + 5u], i32(v2528));
											}
											let v2529 = wide_from_float(min(max((v2516 * 16777216f), (-1e+15f)), 1e+15f));
											let v2530 = u32(atomicAdd(&impulse_sums_[v2519 * 2u + 6u], i32(v2529.x)));
											let v2531 = (u32((v2530 > (v2529.x ^ 4294967295u))) + vec2u(v2529.y >> 0u, 0u).x);
											if (v2531 != 0u) {
												atomicAdd(&impulse_sums_[v2519 * 2u + 7u], i32(v2531));
											}
											let v2532 = wide_from_float(min(max((v2517 * 16777216f), (-1e+15f)), 1e+15f));
											let v2533 = u32(atomicAdd(&impulse_sums_[v2519 * 2u + 8u], i32(v2532.x)));
											let v2534 = (u32((v2533 > (v2532.x ^ 4294967295u))) + vec2u(v2532.y >> 0u, 0u).x);
											if (v2534 != 0u) {
												atomicAdd(&impulse_sums_[v2519 * 2u + 9u], i32(v2534));
											}
											let v2535 = wide_from_float(min(max((v2518 * 16777216f), (-1e+15f)), 1e+15f));
											let v2536 = u32(atomicAdd(&impulse_sums_[v2519 * 2u + 10u], i32(v2535.x)));
											let v2537 = (u32((v2536 > (v2535.x ^ 4294967295u))) + vec2u(v2535.y >> 0u, 0u).x);
											if (v2537 != 0u) {
												atomicAdd(&impulse_sums_[v2519 * 2u + 11u], i32(v2537));
											}
										}
									}
								}
								if (v2493 > 0f) {
									let v2538 = (v2493 * bitcast<f32>(materials_[v66 + 1u].x));
									let v2539 = v1969 + v2018 * 27u;
									let v2540 = colliders_[v2539 + 24u];
									if (v2540.w != 4294967295u) {
										let v2541 = v1975 * 2u + v2540.w * 77u;
										let v2542 = bodies_[v2541 + 4u];
										let v2543 = bodies_[v2541 + 5u];
										let v2544 = (v54 - bitcast<f32>(v2542.y));
										let v2545 = (v55 - bitcast<f32>(v2543.x));
										let v2546 = (v56 - bitcast<f32>(v2543.y));
										let v2547 = ((v2013 * v2545) - (v2011 * v2546));
										let v2548 = ((v2009 * v2546) - (v2013 * v2544));
										let v2549 = ((v2011 * v2544) - (v2009 * v2545));
										let v2550 = bodies_[v2541 + 66u];
										let v2551 = bodies_[v2541 + 67u];
										let v2552 = bodies_[v2541 + 68u];
										let v2553 = bodies_[v2541 + 69u];
										let v2554 = bodies_[v2541 + 70u];
										let v2555 = ((v2547 * (((bitcast<f32>(v2550.y) * v2547) + (v2548 * bitcast<f32>(v2552.x))) + (v2549 * bitcast<f32>(v2553.y)))) + (v2548 * (((bitcast<f32>(v2551.x) * v2547) + (v2548 * bitcast<f32>(v2552.y))) + (v2549 * bitcast<f32>(v2554.x)))));
										let v2556 = v1970 * 2u + v2018 * 31u;
										let v2557 = ((v2538 * (bitcast<f32>(v2550.x) + (v2555 + (v2549 * (((v2547 * bitcast<f32>(v2551.y)) + (v2548 * bitcast<f32>(v2553.x))) + (v2549 * bitcast<f32>(v2554.y))))))) * 16777216f);
										let v2558 = wide_from_float(min(max(v2557, (-1e+15f)), 1e+15f));
										let v2559 = u32(atomicAdd(&impulse_sums_[v2556 * 2u + 12u], i32(v2558.x)));
										let v2560 = (u32((v2559 > (v2558.x ^ 4294967295u))) + vec2u(v2558.y >> 0u, 0u).x);
										if (v2560 != 0u) {
											atomicAdd(&impulse_sums_[v2556 * 2u + 13u], i32(v2560));
										}
										let v2561 = wide_from_float(min(max((v2538 * 16777216f), (-1e+15f)), 1e+15f));
										let v2562 = u32(atomicAdd(&impulse_sums_[v2556 * 2u + 14u], i32(v2561.x)));
										let v2563 = (u32((v2562 > (v2561.x ^ 4294967295u))) + vec2u(v2561.y >> 0u, 0u).x);
										if (v2563 != 0u) {
											atomicAdd(&impulse_sums_[v2556 * 2u + 15u], i32(v2563));
										}
									}
								}
								v2220 = v2502;
								v2221 = v2501;
								v2222 = v2500;
							}
							let v2564 = (v2003 + 1u);
							let v2565 = stack[102u];
							if (v2564 >= v2565) {
								v2000 = v2220;
								v2001 = v2221;
								v2002 = v2222;
								break;
							}
							else {
								v1996 = v2564;
								v1997 = v2220;
								v1998 = v2221;
								v1999 = v2222;
								continue;
							}
						}
						v1960 = v2000;
						v1961 = v2001;
						v1962 = v2002;
					}
					let v2566 = (v62 + (v470 + v1962));
					let v2567 = (v63 + (v471 + v1961));
					let v2568 = (v64 + (v472 + v1960));
					var v2569 = v2568;
					var v2570 = v2567;
					var v2571 = v2566;
					if (!select(v381, true, v578)) {
						let v2572 = contacts_[v454 + 1u];
						let v2573 = bitcast<f32>(v2572.x);
						let v2574 = bitcast<f32>(v2572.y);
						let v2575 = bitcast<f32>(v2572.z);
						let v2576 = contacts_[v454];
						let v2577 = (((v2573 * bitcast<f32>(v2576.x)) + (v2574 * bitcast<f32>(v2576.y))) + (v2575 * bitcast<f32>(v2576.z)));
						var v2578 = v2566;
						var v2579 = v2567;
						var v2580 = v2568;
						if (v2577 < 0f) {
							let v2581 = (((v2573 * v2573) + (v2574 * v2574)) + (v2575 * v2575));
							var v2582 = v2568;
							var v2583 = v2567;
							var v2584 = v2566;
							if ((v2577 * v2577) > (v2581 * 0.85f)) {
								let v2585 = bitcast<f32>(materials_[v66 + 1u].x);
								let v2586 = (min(max((((v47 * v2581) + (-0.85f)) * 3f), 0f), 1f) * 0.4f);
								let v2587 = contacts_[v454 + 1u];
								let v2588 = (v2587.w & 4095u);
								let v2589 = signature_[13u].x;
								let v2590 = v2589 + v2588 * 27u;
								let v2591 = colliders_[v2590 + 22u];
								let v2592 = colliders_[v2590 + 23u];
								let v2593 = bitcast<f32>(v2592.y);
								let v2594 = bitcast<f32>(v2592.z);
								let v2595 = bitcast<f32>(v2592.w);
								let v2596 = colliders_[v2590 + 21u];
								let v2597 = (v54 - bitcast<f32>(v2596.w));
								let v2598 = (v55 - bitcast<f32>(v2591.x));
								let v2599 = (v56 - bitcast<f32>(v2591.y));
								let v2600 = (bitcast<f32>(v2591.z) + ((v2594 * v2599) - (v2595 * v2598)));
								let v2601 = (bitcast<f32>(v2591.w) + ((v2595 * v2597) - (v2593 * v2599)));
								let v2602 = (bitcast<f32>(v2592.x) + ((v2593 * v2598) - (v2594 * v2597)));
								let v2603 = colliders_[v2590 + 2u];
								var v2604 = 0f;
								var v2605 = 0f;
								var v2606 = 0f;
								if (!(bitcast<f32>(v2603.z) == 0f)) {
									let v2607 = colliders_[v2590 + 19u];
									let v2608 = bitcast<f32>(v2607.z);
									let v2609 = bitcast<f32>(v2607.w);
									let v2610 = colliders_[v2590 + 20u];
									let v2611 = bitcast<f32>(v2610.x);
									let v2612 = (((v2597 * v2608) + (v2598 * v2609)) + (v2599 * v2611));
									let v2613 = bitcast<f32>(v2610.y);
									let v2614 = bitcast<f32>(v2610.z);
									let v2615 = bitcast<f32>(v2610.w);
									let v2616 = (((v2597 * v2613) + (v2598 * v2614)) + (v2599 * v2615));
									let v2617 = colliders_[v2590 + 21u];
									let v2618 = bitcast<f32>(v2617.x);
									let v2619 = bitcast<f32>(v2617.y);
									let v2620 = bitcast<f32>(v2617.z);
									let v2621 = (((v2597 * v2618) + (v2598 * v2619)) + (v2599 * v2620));
									let v2622 = colliders_[v2590 + 2u];
									let v2623 = bitcast<f32>(v2622.w);
									let v2624 = colliders_[v2590];
									let v2625 = ((v2587.w >> 12u) * 3u);
									let v2626 = v2624.z + v2625;
									let v2627 = pool_[v2626];
									let v2628 = bitcast<f32>(v2627.x);
									let v2629 = bitcast<f32>(v2627.y);
									let v2630 = bitcast<f32>(v2627.z);
									let v2631 = pool_[v2626 + 1u];
									let v2632 = bitcast<f32>(v2631.x);
									let v2633 = bitcast<f32>(v2631.y);
									let v2634 = bitcast<f32>(v2631.z);
									let v2635 = pool_[v2626 + 2u];
									let v2636 = bitcast<f32>(v2635.x);
									let v2637 = bitcast<f32>(v2635.y);
									let v2638 = bitcast<f32>(v2635.z);
									var v2639 = v2628;
									var v2640 = v2629;
									var v2641 = v2630;
									var v2642 = v2632;
									var v2643 = v2633;
									var v2644 = v2634;
									var v2645 = v2636;
									var v2646 = v2637;
									var v2647 = v2638;
									if (!(v2623 == 0f)) {
										let v2648 = colliders_[v2590 + 2u];
										let v2649 = v2648.x + v2625;
										let v2650 = pool_[v2649];
										let v2651 = pool_[v2649 + 1u];
										let v2652 = pool_[v2649 + 2u];
										v2639 = (v2628 - (v2623 * bitcast<f32>(v2650.x)));
										v2640 = (v2629 - (v2623 * bitcast<f32>(v2650.y)));
										v2641 = (v2630 - (v2623 * bitcast<f32>(v2650.z)));
										v2642 = (v2632 - (v2623 * bitcast<f32>(v2651.x)));
										v2643 = (v2633 - (v2623 * bitcast<f32>(v2651.y)));
										v2644 = (v2634 - (v2623 * bitcast<f32>(v2651.z)));
										v2645 = (v2636 - (v2623 * bitcast<f32>(v2652.x)));
										v2646 = (v2637 - (v2623 * bitcast<f32>(v2652.y)));
										v2647 = (v2638 - (v2623 * bitcast<f32>(v2652.z)));
									}
									let v2653 = colliders_[v2590 + 7u];
									let v2654 = colliders_[v2590 + 8u];
									let v2655 = colliders_[v2590 + 9u];
									let v2656 = (((v2612 * bitcast<f32>(v2653.y)) + (v2616 * bitcast<f32>(v2654.x))) + (v2621 * bitcast<f32>(v2654.w)));
									let v2657 = (((v2612 * bitcast<f32>(v2653.z)) + (v2616 * bitcast<f32>(v2654.y))) + (v2621 * bitcast<f32>(v2655.x)));
									let v2658 = (((v2612 * bitcast<f32>(v2653.w)) + (v2616 * bitcast<f32>(v2654.z))) + (v2621 * bitcast<f32>(v2655.y)));
									let v2659 = (v2642 - v2639);
									let v2660 = (v2643 - v2640);
									let v2661 = (v2644 - v2641);
									let v2662 = (v2645 - v2639);
									let v2663 = (v2646 - v2640);
									let v2664 = (v2647 - v2641);
									let v2665 = ((v2660 * v2664) - (v2661 * v2663));
									let v2666 = ((v2661 * v2662) - (v2659 * v2664));
									let v2667 = ((v2659 * v2663) - (v2660 * v2662));
									let v2668 = (v2639 - v2656);
									let v2669 = (v2640 - v2657);
									let v2670 = (v2641 - v2658);
									let v2671 = (v2642 - v2656);
									let v2672 = (v2643 - v2657);
									let v2673 = (v2644 - v2658);
									let v2674 = (v2645 - v2656);
									let v2675 = (v2646 - v2657);
									let v2676 = (v2647 - v2658);
									let v2677 = max(((v2667 * ((v2671 * v2675) - (v2674 * v2672))) + ((v2665 * ((v2672 * v2676) - (v2675 * v2673))) + (v2666 * ((v2674 * v2673) - (v2671 * v2676))))), 1e-30f);
									let v2678 = max(((v2667 * ((v2674 * v2669) - (v2668 * v2675))) + ((v2665 * ((v2675 * v2670) - (v2669 * v2676))) + (v2666 * ((v2668 * v2676) - (v2674 * v2670))))), 1e-30f);
									let v2679 = max(((v2667 * ((v2668 * v2672) - (v2671 * v2669))) + ((v2665 * ((v2669 * v2673) - (v2672 * v2670))) + (v2666 * ((v2671 * v2670) - (v2668 * v2673))))), 1e-30f);
									let v2680 = (1f / (v2679 + (v2677 + v2678)));
									let v2681 = (v2677 * v2680);
									let v2682 = (v2678 * v2680);
									let v2683 = (v2679 * v2680);
									let v2684 = colliders_[v2590 + 2u];
									let v2685 = v2684.x + v2625;
									let v2686 = pool_[v2685];
									let v2687 = pool_[v2685 + 1u];
									let v2688 = pool_[v2685 + 2u];
									let v2689 = ((bitcast<f32>(v2688.x) * v2683) + ((bitcast<f32>(v2686.x) * v2681) + (bitcast<f32>(v2687.x) * v2682)));
									let v2690 = ((bitcast<f32>(v2688.y) * v2683) + ((bitcast<f32>(v2686.y) * v2681) + (bitcast<f32>(v2687.y) * v2682)));
									let v2691 = ((bitcast<f32>(v2688.z) * v2683) + ((bitcast<f32>(v2686.z) * v2681) + (bitcast<f32>(v2687.z) * v2682)));
									let v2692 = colliders_[v2590 + 5u];
									let v2693 = colliders_[v2590 + 6u];
									let v2694 = (((bitcast<f32>(v2692.x) * v2689) + (bitcast<f32>(v2692.w) * v2690)) + (v2691 * bitcast<f32>(v2693.z)));
									let v2695 = (((bitcast<f32>(v2692.y) * v2689) + (bitcast<f32>(v2693.x) * v2690)) + (v2691 * bitcast<f32>(v2693.w)));
									let v2696 = (((bitcast<f32>(v2692.z) * v2689) + (bitcast<f32>(v2693.y) * v2690)) + (v2691 * bitcast<f32>(v2653.x)));
									v2604 = (((v2611 * v2694) + (v2615 * v2695)) + (v2620 * v2696));
									v2605 = (((v2609 * v2694) + (v2614 * v2695)) + (v2619 * v2696));
									v2606 = (((v2608 * v2694) + (v2613 * v2695)) + (v2618 * v2696));
								}
								let v2697 = (v2586 * ((v2600 + v2606) - v2566));
								let v2698 = (v2586 * ((v2601 + v2605) - v2567));
								let v2699 = (v2586 * ((v2602 + v2604) - v2568));
								let v2700 = (v2585 * v2697);
								let v2701 = (v2585 * v2698);
								let v2702 = (v2585 * v2699);
								let v2703 = colliders_[v2590 + 24u];
								let v2704 = bitcast<f32>(v2703.z);
								if (!(v2704 == 0f)) {
									if (!((((v2700 * v2700) + (v2701 * v2701)) + (v2702 * v2702)) == 0f)) {
										let v2705 = (1f / v2704);
										let v2706 = (v2705 * ((v2599 * v2701) - (v2598 * v2702)));
										let v2707 = (v2705 * ((v2597 * v2702) - (v2599 * v2700)));
										let v2708 = (v2705 * ((v2598 * v2700) - (v2597 * v2701)));
										let v2709 = signature_[15u].x;
										let v2710 = v2709 * 2u + v2588 * 31u;
										let v2711 = wide_from_float(min(max((v2700 * (-16777216f)), (-1e+15f)), 1e+15f));
										let v2712 = u32(atomicAdd(&impulse_sums_[v2710 * 2u], i32(v2711.x)));
										let v2713 = (u32((v2712 > (v2711.x ^ 4294967295u))) + vec2u(v2711.y >> 0u, 0u).x);
										if (v2713 != 0u) {
											atomicAdd(&impulse_sums_[v2710 * 2u + 1u], i32(v2713));
										}
										let v2714 = wide_from_float(min(max((v2701 * (-16777216f)), (-1e+15f)), 1e+15f));
										let v2715 = u32(atomicAdd(&impulse_sums_[v2710 * 2u + 2u], i32(v2714.x)));
										let v2716 = (u32((v2715 > (v2714.x ^ 4294967295u))) + vec2u(v2714.y >> 0u, 0u).x);
										if (v2716 != 0u) {
											atomicAdd(&impulse_sums_[v2710 * 2u + 3u], i32(v2716));
										}
										let v2717 = wide_from_float(min(max((v2702 * (-16777216f)), (-1e+15f)), 1e+15f));
										let v2718 = u32(atomicAdd(&impulse_sums_[v2710 * 2u + 4u], i32(v2717.x)));
										let v2719 = (u32((v2718 > (v2717.x ^ 4294967295u))) + vec2u(v2717.y >> 0u, 0u).x);
										if (v2719 != 0u) {
											atomicAdd(&impulse_sums_[v2710 * 2u + 5u], i32(v2719));
										}
										let v2720 = wide_from_float(min(max((v2706 * 16777216f), (-1e+15f)), 1e+15f));
										let v2721 = u32(atomicAdd(&impulse_sums_[v2710 * 2u + 6u], i32(v2720.x)));
										let v2722 = (u32((v2721 > (v2720.x ^ 4294967295u))) + vec2u(v2720.y >> 0u, 0u).x);
										if (v2722 != 0u) {
											atomicAdd(&impulse_sums_[v2710 * 2u + 7u], i32(v2722));
										}
										let v2723 = wide_from_float(min(max((v2707 * 16777216f), (-1e+15f)), 1e+15f));
										let v2724 = u32(atomicAdd(&impulse_sums_[v2710 * 2u + 8u], i32(v2723.x)));
										let v2725 = (u32((v2724 > (v2723.x ^ 4294967295u))) + vec2u(v2723.y >> 0u, 0u).x);
										if (v2725 != 0u) {
											atomicAdd(&impulse_sums_[v2710 * 2u + 9u], i32(v2725));
										}
										let v2726 = wide_from_float(min(max((v2708 * 16777216f), (-1e+15f)), 1e+15f));
										let v2727 = u32(atomicAdd(&impulse_sums_[v2710 * 2u + 10u], i32(v2726.x)));
										let v2728 = (u32((v2727 > (v2726.x ^ 4294967295u))) + vec2u(v2726.y >> 0u, 0u).x);
										if (v2728 != 0u) {
											atomicAdd(&impulse_sums_[v2710 * 2u + 11u], i32(v2728));
										}
									}
								}
								v2582 = (v2568 + v2699);
								v2583 = (v2567 + v2698);
								v2584 = (v2566 + v2697);
							}
							v2578 = v2584;
							v2579 = v2583;
							v2580 = v2582;
						}
						let v2729 = stack[102u];
						var v2730 = v2580;
						var v2731 = v2579;
						var v2732 = v2578;
						if (v2729 > 1u) {
							let v2733 = (v46 * 2.4f);
							let v2734 = stack[109u];
							let v2735 = ((v2734 & 2097152u) != 0u);
							var v2736 = 1u;
							var v2737 = false;
							var v2738 = bool();
							loop {
								let v2739 = v2736;
								let v2740 = v2737;
								let v2741 = v2739 * 2u;
								let v2742 = stack[v2741 * 4u + 103u];
								let v2743 = bitcast<f32>(v2742);
								let v2744 = stack[v2741 * 4u + 104u];
								let v2745 = bitcast<f32>(v2744);
								let v2746 = stack[v2741 * 4u + 105u];
								let v2747 = bitcast<f32>(v2746);
								let v2748 = stack[v2741 * 4u + 109u];
								let v2749 = ((v2748 & 2097152u) == 0u);
								let v2750 = stack[v2741 * 4u + 108u];
								let v2751 = ((v2748 & 1048576u) != 0u);
								var v2752 = 0u;
								var v2753 = v2740;
								var v2754 = bool();
								loop {
									let v2755 = v2752;
									let v2756 = v2753;
									let v2757 = v2755 * 2u;
									let v2758 = stack[v2757 * 4u + 103u];
									let v2759 = stack[v2757 * 4u + 104u];
									let v2760 = stack[v2757 * 4u + 105u];
									let v2761 = (((v2743 * bitcast<f32>(v2758)) + (v2745 * bitcast<f32>(v2759))) + (v2747 * bitcast<f32>(v2760)));
									var v2762 = true;
									if (v2761 <= (-0.999f)) {
										let v2763 = stack[v2741 * 4u + 106u];
										let v2764 = stack[v2757 * 4u + 106u];
										v2762 = (!((bitcast<f32>(v2763) + bitcast<f32>(v2764)) > v2733));
									}
									var v2765 = true;
									if v2749 {
										let v2766 = stack[v2757 * 4u + 109u];
										v2765 = select(v2735, true, ((v2766 & 2097152u) != 0u));
									}
									let v2767 = stack[v2757 * 4u + 108u];
									var v2768 = false;
									if (!((v2750 == v2767) & v2765)) {
										let v2769 = ((v2761 > 0.95f) & (v2750 != v2767));
										var v2770 = (!v2769);
										if (!select(v2751, true, v2769)) {
											let v2771 = stack[v2757 * 4u + 109u];
											v2770 = select(((abs(v2761) > 0.1f) & v2762), true, ((v2771 & 1048576u) != 0u));
										}
										v2768 = v2770;
									}
									let v2772 = (v2756 | v2768);
									let v2773 = (v2755 + 1u);
									if (v2773 == v2739) {
										v2754 = v2772;
										break;
									}
									else {
										v2752 = v2773;
										v2753 = v2772;
										continue;
									}
								}
								let v2774 = (v2739 + 1u);
								if (v2774 == v2729) {
									v2738 = v2754;
									break;
								}
								else {
									v2736 = v2774;
									v2737 = v2754;
									continue;
								}
							}
							var v2775 = v2580;
							var v2776 = v2579;
							var v2777 = v2578;
							if v2738 {
								let v2778 = bitcast<f32>(materials_[v66 + 1u].x);
								let v2779 = (signature_[13u].z == 0u);
								var v2780 = f32();
								var v2781 = f32();
								var v2782 = f32();
								var v2783 = f32();
								var v2784 = f32();
								var v2785 = f32();
								var v2786 = v2779;
								if (!v2779) {
									let v2787 = stack[108u];
									var v2788 = f32();
									var v2789 = f32();
									var v2790 = f32();
									var v2791 = f32();
									var v2792 = f32();
									var v2793 = f32();
									var v2794 = true;
									if (v2787 != 4294967295u) {
										let v2795 = signature_[13u].x;
										let v2796 = v2795 + (v2787 & 4095u) * 27u;
										let v2797 = colliders_[v2796 + 22u];
										let v2798 = colliders_[v2796 + 23u];
										let v2799 = bitcast<f32>(v2798.y);
										let v2800 = bitcast<f32>(v2798.z);
										let v2801 = bitcast<f32>(v2798.w);
										let v2802 = colliders_[v2796 + 21u];
										let v2803 = (v54 - bitcast<f32>(v2802.w));
										let v2804 = (v55 - bitcast<f32>(v2797.x));
										let v2805 = (v56 - bitcast<f32>(v2797.y));
										let v2806 = (bitcast<f32>(v2797.z) + ((v2800 * v2805) - (v2801 * v2804)));
										let v2807 = (bitcast<f32>(v2797.w) + ((v2801 * v2803) - (v2799 * v2805)));
										let v2808 = (bitcast<f32>(v2798.x) + ((v2799 * v2804) - (v2800 * v2803)));
										let v2809 = colliders_[v2796 + 2u];
										var v2810 = 0f;
										var v2811 = 0f;
										var v2812 = 0f;
										if (!(bitcast<f32>(v2809.z) == 0f)) {
											let v2813 = colliders_[v2796 + 19u];
											let v2814 = bitcast<f32>(v2813.z);
											let v2815 = bitcast<f32>(v2813.w);
											let v2816 = colliders_[v2796 + 20u];
											let v2817 = bitcast<f32>(v2816.x);
											let v2818 = (((v2803 * v2814) + (v2804 * v2815)) + (v2805 * v2817));
											let v2819 = bitcast<f32>(v2816.y);
											let v2820 = bitcast<f32>(v2816.z);
											let v2821 = bitcast<f32>(v2816.w);
											let v2822 = (((v2803 * v2819) + (v2804 * v2820)) + (v2805 * v2821));
											let v2823 = colliders_[v2796 + 21u];
											let v2824 = bitcast<f32>(v2823.x);
											let v2825 = bitcast<f32>(v2823.y);
											let v2826 = bitcast<f32>(v2823.z);
											let v2827 = (((v2803 * v2824) + (v2804 * v2825)) + (v2805 * v2826));
											let v2828 = colliders_[v2796 + 2u];
											let v2829 = bitcast<f32>(v2828.w);
											let v2830 = colliders_[v2796];
											let v2831 = (((v2787 | (v2734 << 12u)) >> 12u) * 3u);
											let v2832 = v2830.z + v2831;
											let v2833 = pool_[v2832];
											let v2834 = bitcast<f32>(v2833.x);
											let v2835 = bitcast<f32>(v2833.y);
											let v2836 = bitcast<f32>(v2833.z);
											let v2837 = pool_[v2832 + 1u];
											let v2838 = bitcast<f32>(v2837.x);
											let v2839 = bitcast<f32>(v2837.y);
											let v2840 = bitcast<f32>(v2837.z);
											let v2841 = pool_[v2832 + 2u];
											let v2842 = bitcast<f32>(v2841.x);
											let v2843 = bitcast<f32>(v2841.y);
											let v2844 = bitcast<f32>(v2841.z);
											var v2845 = v2834;
											var v2846 = v2835;
											var v2847 = v2836;
											var v2848 = v2838;
											var v2849 = v2839;
											var v2850 = v2840;
											var v2851 = v2842;
											var v2852 = v2843;
											var v2853 = v2844;
											if (!(v2829 == 0f)) {
												let v2854 = colliders_[v2796 + 2u];
												let v2855 = v2854.x + v2831;
												let v2856 = pool_[v2855];
												let v2857 = pool_[v2855 + 1u];
												let v2858 = pool_[v2855 + 2u];
												v2845 = (v2834 - (v2829 * bitcast<f32>(v2856.x)));
												v2846 = (v2835 - (v2829 * bitcast<f32>(v2856.y)));
												v2847 = (v2836 - (v2829 * bitcast<f32>(v2856.z)));
												v2848 = (v2838 - (v2829 * bitcast<f32>(v2857.x)));
												v2849 = (v2839 - (v2829 * bitcast<f32>(v2857.y)));
												v2850 = (v2840 - (v2829 * bitcast<f32>(v2857.z)));
												v2851 = (v2842 - (v2829 * bitcast<f32>(v2858.x)));
												v2852 = (v2843 - (v2829 * bitcast<f32>(v2858.y)));
												v2853 = (v2844 - (v2829 * bitcast<f32>(v2858.z)));
											}
											let v2859 = colliders_[v2796 + 7u];
											let v2860 = colliders_[v2796 + 8u];
											let v2861 = colliders_[v2796 + 9u];
											let v2862 = (((v2818 * bitcast<f32>(v2859.y)) + (v2822 * bitcast<f32>(v2860.x))) + (v2827 * bitcast<f32>(v2860.w)));
											let v2863 = (((v2818 * bitcast<f32>(v2859.z)) + (v2822 * bitcast<f32>(v2860.y))) + (v2827 * bitcast<f32>(v2861.x)));
											let v2864 = (((v2818 * bitcast<f32>(v2859.w)) + (v2822 * bitcast<f32>(v2860.z))) + (v2827 * bitcast<f32>(v2861.y)));
											let v2865 = (v2848 - v2845);
											let v2866 = (v2849 - v2846);
											let v2867 = (v2850 - v2847);
											let v2868 = (v2851 - v2845);
											let v2869 = (v2852 - v2846);
											let v2870 = (v2853 - v2847);
											let v2871 = ((v2866 * v2870) - (v2867 * v2869));
											let v2872 = ((v2867 * v2868) - (v2865 * v2870));
											let v2873 = ((v2865 * v2869) - (v2866 * v2868));
											let v2874 = (v2845 - v2862);
											let v2875 = (v2846 - v2863);
											let v2876 = (v2847 - v2864);
											let v2877 = (v2848 - v2862);
											let v2878 = (v2849 - v2863);
											let v2879 = (v2850 - v2864);
											let v2880 = (v2851 - v2862);
											let v2881 = (v2852 - v2863);
											let v2882 = (v2853 - v2864);
											let v2883 = max(((v2873 * ((v2877 * v2881) - (v2880 * v2878))) + ((v2871 * ((v2878 * v2882) - (v2881 * v2879))) + (v2872 * ((v2880 * v2879) - (v2877 * v2882))))), 1e-30f);
											let v2884 = max(((v2873 * ((v2880 * v2875) - (v2874 * v2881))) + ((v2871 * ((v2881 * v2876) - (v2875 * v2882))) + (v2872 * ((v2874 * v2882) - (v2880 * v2876))))), 1e-30f);
											let v2885 = max(((v2873 * ((v2874 * v2878) - (v2877 * v2875))) + ((v2871 * ((v2875 * v2879) - (v2878 * v2876))) + (v2872 * ((v2877 * v2876) - (v2874 * v2879))))), 1e-30f);
											let v2886 = (1f / (v2885 + (v2883 + v2884)));
											let v2887 = (v2883 * v2886);
											let v2888 = (v2884 * v2886);
											let v2889 = (v2885 * v2886);
											let v2890 = colliders_[v2796 + 2u];
											let v2891 = v2890.x + v2831;
											let v2892 = pool_[v2891];
											let v2893 = pool_[v2891 + 1u];
											let v2894 = pool_[v2891 + 2u];
											let v2895 = ((bitcast<f32>(v2894.x) * v2889) + ((bitcast<f32>(v2892.x) * v2887) + (bitcast<f32>(v2893.x) * v2888)));
											let v2896 = ((bitcast<f32>(v2894.y) * v2889) + ((bitcast<f32>(v2892.y) * v2887) + (bitcast<f32>(v2893.y) * v2888)));
											let v2897 = ((bitcast<f32>(v2894.z) * v2889) + ((bitcast<f32>(v2892.z) * v2887) + (bitcast<f32>(v2893.z) * v2888)));
											let v2898 = colliders_[v2796 + 5u];
											let v2899 = colliders_[v2796 + 6u];
											let v2900 = (((bitcast<f32>(v2898.x) * v2895) + (bitcast<f32>(v2898.w) * v2896)) + (v2897 * bitcast<f32>(v2899.z)));
											let v2901 = (((bitcast<f32>(v2898.y) * v2895) + (bitcast<f32>(v2899.x) * v2896)) + (v2897 * bitcast<f32>(v2899.w)));
											let v2902 = (((bitcast<f32>(v2898.z) * v2895) + (bitcast<f32>(v2899.y) * v2896)) + (v2897 * bitcast<f32>(v2859.x)));
											v2810 = (((v2817 * v2900) + (v2821 * v2901)) + (v2826 * v2902));
											v2811 = (((v2815 * v2900) + (v2820 * v2901)) + (v2825 * v2902));
											v2812 = (((v2814 * v2900) + (v2819 * v2901)) + (v2824 * v2902));
										}
										let v2903 = bitcast<f32>(signature_[6u].z);
										let v2904 = bitcast<f32>(signature_[6u].w);
										let v2905 = bitcast<f32>(signature_[7u].x);
										let v2906 = bitcast<f32>(signature_[5u].w);
										let v2907 = bitcast<f32>(signature_[6u].x);
										let v2908 = bitcast<f32>(signature_[6u].y);
										let v2909 = (v465 + bitcast<f32>(signature_[1u].y));
										let v2910 = (v54 - (bitcast<f32>(signature_[5u].x) - (v2909 * v2906)));
										let v2911 = (v55 - (bitcast<f32>(signature_[5u].y) - (v2909 * v2907)));
										let v2912 = (v56 - (bitcast<f32>(signature_[5u].z) - (v2909 * v2908)));
										v2788 = (v2808 + v2810);
										v2789 = (v2807 + v2811);
										v2790 = (v2806 + v2812);
										v2791 = (v2906 + ((v2904 * v2912) - (v2905 * v2911)));
										v2792 = (v2907 + ((v2905 * v2910) - (v2903 * v2912)));
										v2793 = (v2908 + ((v2903 * v2911) - (v2904 * v2910)));
										v2794 = false;
									}
									v2780 = v2788;
									v2781 = v2789;
									v2782 = v2790;
									v2783 = v2791;
									v2784 = v2792;
									v2785 = v2793;
									v2786 = v2794;
								}
								var v2913 = v2785;
								var v2914 = v2784;
								var v2915 = v2783;
								var v2916 = v2782;
								var v2917 = v2781;
								var v2918 = v2780;
								if v2786 {
									let v2919 = (v465 + bitcast<f32>(signature_[1u].y));
									let v2920 = bitcast<f32>(signature_[6u].z);
									let v2921 = bitcast<f32>(signature_[6u].w);
									let v2922 = bitcast<f32>(signature_[7u].x);
									let v2923 = bitcast<f32>(signature_[5u].w);
									let v2924 = bitcast<f32>(signature_[6u].x);
									let v2925 = bitcast<f32>(signature_[6u].y);
									let v2926 = (v54 - (bitcast<f32>(signature_[5u].x) - (v2919 * v2923)));
									let v2927 = (v55 - (bitcast<f32>(signature_[5u].y) - (v2919 * v2924)));
									let v2928 = (v56 - (bitcast<f32>(signature_[5u].z) - (v2919 * v2925)));
									let v2929 = (v2923 + ((v2921 * v2928) - (v2922 * v2927)));
									let v2930 = (v2924 + ((v2922 * v2926) - (v2920 * v2928)));
									let v2931 = (v2925 + ((v2920 * v2927) - (v2921 * v2926)));
									v2913 = v2931;
									v2914 = v2930;
									v2915 = v2929;
									v2916 = v2929;
									v2917 = v2930;
									v2918 = v2931;
								}
								let v2932 = (v2578 - v2916);
								let v2933 = (v2579 - v2917);
								let v2934 = (v2580 - v2918);
								let v2935 = signature_[13u].x;
								let v2936 = stack[103u];
								let v2937 = bitcast<f32>(v2936);
								let v2938 = stack[104u];
								let v2939 = bitcast<f32>(v2938);
								let v2940 = stack[105u];
								let v2941 = bitcast<f32>(v2940);
								let v2942 = stack[108u];
								let v2943 = (v2942 == 4294967295u);
								let v2944 = v2935 + v2942 * 27u;
								var v2945 = 0u;
								var v2946 = sqrt((((v2932 * v2932) + (v2933 * v2933)) + (v2934 * v2934)));
								var v2947 = f32();
								loop {
									let v2948 = v2945;
									let v2949 = v2946;
									let v2950 = v2948 * 2u;
									let v2951 = stack[v2950 * 4u + 103u];
									let v2952 = bitcast<f32>(v2951);
									let v2953 = stack[v2950 * 4u + 104u];
									let v2954 = bitcast<f32>(v2953);
									let v2955 = stack[v2950 * 4u + 105u];
									let v2956 = bitcast<f32>(v2955);
									let v2957 = stack[v2950 * 4u + 108u];
									let v2958 = (v2957 == 4294967295u);
									let v2959 = (!v2958);
									var v2960 = v2913;
									var v2961 = v2914;
									var v2962 = v2915;
									if (!select(v2958, true, v2779)) {
										let v2963 = v2935 + (v2957 & 4095u) * 27u;
										let v2964 = colliders_[v2963 + 22u];
										let v2965 = colliders_[v2963 + 23u];
										let v2966 = bitcast<f32>(v2965.y);
										let v2967 = bitcast<f32>(v2965.z);
										let v2968 = bitcast<f32>(v2965.w);
										let v2969 = colliders_[v2963 + 21u];
										let v2970 = (v54 - bitcast<f32>(v2969.w));
										let v2971 = (v55 - bitcast<f32>(v2964.x));
										let v2972 = (v56 - bitcast<f32>(v2964.y));
										let v2973 = (bitcast<f32>(v2964.z) + ((v2967 * v2972) - (v2968 * v2971)));
										let v2974 = (bitcast<f32>(v2964.w) + ((v2968 * v2970) - (v2966 * v2972)));
										let v2975 = (bitcast<f32>(v2965.x) + ((v2966 * v2971) - (v2967 * v2970)));
										let v2976 = colliders_[v2963 + 2u];
										var v2977 = 0f;
										var v2978 = 0f;
										var v2979 = 0f;
										if (!(bitcast<f32>(v2976.z) == 0f)) {
											let v2980 = stack[v2950 * 4u + 109u];
											let v2981 = colliders_[v2963 + 19u];
											let v2982 = bitcast<f32>(v2981.z);
											let v2983 = bitcast<f32>(v2981.w);
											let v2984 = colliders_[v2963 + 20u];
											let v2985 = bitcast<f32>(v2984.x);
											let v2986 = (((v2970 * v2982) + (v2971 * v2983)) + (v2972 * v2985));
											let v2987 = bitcast<f32>(v2984.y);
											let v2988 = bitcast<f32>(v2984.z);
											let v2989 = bitcast<f32>(v2984.w);
											let v2990 = (((v2970 * v2987) + (v2971 * v2988)) + (v2972 * v2989));
											let v2991 = colliders_[v2963 + 21u];
											let v2992 = bitcast<f32>(v2991.x);
											let v2993 = bitcast<f32>(v2991.y);
											let v2994 = bitcast<f32>(v2991.z);
											let v2995 = (((v2970 * v2992) + (v2971 * v2993)) + (v2972 * v2994));
											let v2996 = colliders_[v2963 + 2u];
											let v2997 = bitcast<f32>(v2996.w);
											let v2998 = colliders_[v2963];
											let v2999 = ((((v2980 << 12u) | v2957) >> 12u) * 3u);
											let v3000 = v2998.z + v2999;
											let v3001 = pool_[v3000];
											let v3002 = bitcast<f32>(v3001.x);
											let v3003 = bitcast<f32>(v3001.y);
											let v3004 = bitcast<f32>(v3001.z);
											let v3005 = pool_[v3000 + 1u];
											let v3006 = bitcast<f32>(v3005.x);
											let v3007 = bitcast<f32>(v3005.y);
											let v3008 = bitcast<f32>(v3005.z);
											let v3009 = pool_[v3000 + 2u];
											let v3010 = bitcast<f32>(v3009.x);
											let v3011 = bitcast<f32>(v3009.y);
											let v3012 = bitcast<f32>(v3009.z);
											var v3013 = v3002;
											var v3014 = v3003;
											var v3015 = v3004;
											var v3016 = v3006;
											var v3017 = v3007;
											var v3018 = v3008;
											var v3019 = v3010;
											var v3020 = v3011;
											var v3021 = v3012;
											if (!(v2997 == 0f)) {
												let v3022 = colliders_[v2963 + 2u];
												let v3023 = v3022.x + v2999;
												let v3024 = pool_[v3023];
												let v3025 = pool_[v3023 + 1u];
												let v3026 = pool_[v3023 + 2u];
												v3013 = (v3002 - (v2997 * bitcast<f32>(v3024.x)));
												v3014 = (v3003 - (v2997 * bitcast<f32>(v3024.y)));
												v3015 = (v3004 - (v2997 * bitcast<f32>(v3024.z)));
												v3016 = (v3006 - (v2997 * bitcast<f32>(v3025.x)));
												v3017 = (v3007 - (v2997 * bitcast<f32>(v3025.y)));
												v3018 = (v3008 - (v2997 * bitcast<f32>(v3025.z)));
												v3019 = (v3010 - (v2997 * bitcast<f32>(v3026.x)));
												v3020 = (v3011 - (v2997 * bitcast<f32>(v3026.y)));
												v3021 = (v3012 - (v2997 * bitcast<f32>(v3026.z)));
											}
											let v3027 = colliders_[v2963 + 7u];
											let v3028 = colliders_[v2963 + 8u];
											let v3029 = colliders_[v2963 + 9u];
											let v3030 = (((v2986 * bitcast<f32>(v3027.y)) + (v2990 * bitcast<f32>(v3028.x))) + (v2995 * bitcast<f32>(v3028.w)));
											let v3031 = (((v2986 * bitcast<f32>(v3027.z)) + (v2990 * bitcast<f32>(v3028.y))) + (v2995 * bitcast<f32>(v3029.x)));
											let v3032 = (((v2986 * bitcast<f32>(v3027.w)) + (v2990 * bitcast<f32>(v3028.z))) + (v2995 * bitcast<f32>(v3029.y)));
											let v3033 = (v3016 - v3013);
											let v3034 = (v3017 - v3014);
											let v3035 = (v3018 - v3015);
											let v3036 = (v3019 - v3013);
											let v3037 = (v3020 - v3014);
											let v3038 = (v3021 - v3015);
											let v3039 = ((v3034 * v3038) - (v3035 * v3037));
											let v3040 = ((v3035 * v3036) - (v3033 * v3038));
											let v3041 = ((v3033 * v3037) - (v3034 * v3036));
											let v3042 = (v3013 - v3030);
											let v3043 = (v3014 - v3031);
											let v3044 = (v3015 - v3032);
											let v3045 = (v3016 - v3030);
											let v3046 = (v3017 - v3031);
											let v3047 = (v3018 - v3032);
											let v3048 = (v3019 - v3030);
											let v3049 = (v3020 - v3031);
											let v3050 = (v3021 - v3032);
											let v3051 = max(((v3041 * ((v3045 * v3049) - (v3048 * v3046))) + ((v3039 * ((v3046 * v3050) - (v3049 * v3047))) + (v3040 * ((v3048 * v3047) - (v3045 * v3050))))), 1e-30f);
											let v3052 = max(((v3041 * ((v3048 * v3043) - (v3042 * v3049))) + ((v3039 * ((v3049 * v3044) - (v3043 * v3050))) + (v3040 * ((v3042 * v3050) - (v3048 * v3044))))), 1e-30f);
											let v3053 = max(((v3041 * ((v3042 * v3046) - (v3045 * v3043))) + ((v3039 * ((v3043 * v3047) - (v3046 * v3044))) + (v3040 * ((v3045 * v3044) - (v3042 * v3047))))), 1e-30f);
											let v3054 = (1f / (v3053 + (v3051 + v3052)));
											let v3055 = (v3051 * v3054);
											let v3056 = (v3052 * v3054);
											let v3057 = (v3053 * v3054);
											let v3058 = colliders_[v2963 + 2u];
											let v3059 = v3058.x + v2999;
											let v3060 = pool_[v3059];
											let v3061 = pool_[v3059 + 1u];
											let v3062 = pool_[v3059 + 2u];
											let v3063 = ((bitcast<f32>(v3062.x) * v3057) + ((bitcast<f32>(v3060.x) * v3055) + (bitcast<f32>(v3061.x) * v3056)));
											let v3064 = ((bitcast<f32>(v3062.y) * v3057) + ((bitcast<f32>(v3060.y) * v3055) + (bitcast<f32>(v3061.y) * v3056)));
											let v3065 = ((bitcast<f32>(v3062.z) * v3057) + ((bitcast<f32>(v3060.z) * v3055) + (bitcast<f32>(v3061.z) * v3056)));
											let v3066 = colliders_[v2963 + 5u];
											let v3067 = colliders_[v2963 + 6u];
											let v3068 = (((bitcast<f32>(v3066.x) * v3063) + (bitcast<f32>(v3066.w) * v3064)) + (v3065 * bitcast<f32>(v3067.z)));
											let v3069 = (((bitcast<f32>(v3066.y) * v3063) + (bitcast<f32>(v3067.x) * v3064)) + (v3065 * bitcast<f32>(v3067.w)));
											let v3070 = (((bitcast<f32>(v3066.z) * v3063) + (bitcast<f32>(v3067.y) * v3064)) + (v3065 * bitcast<f32>(v3027.x)));
											v2977 = (((v2985 * v3068) + (v2989 * v3069)) + (v2994 * v3070));
											v2978 = (((v2983 * v3068) + (v2988 * v3069)) + (v2993 * v3070));
											v2979 = (((v2982 * v3068) + (v2987 * v3069)) + (v2992 * v3070));
										}
										v2960 = (v2975 + v2977);
										v2961 = (v2974 + v2978);
										v2962 = (v2973 + v2979);
									}
									let v3071 = (v2962 - v2916);
									let v3072 = (v2961 - v2917);
									let v3073 = (v2960 - v2918);
									let v3074 = ((((v2952 - v2937) * v3071) + ((v2954 - v2939) * v3072)) + ((v2956 - v2941) * v3073));
									var v3075 = 4e+01f;
									if v2959 {
										let v3076 = v2935 + v2957 * 27u;
										let v3077 = colliders_[v3076 + 24u];
										var v3078 = 4e+01f;
										if (!select(v2943, true, (v3077.w == 4294967295u))) {
											let v3079 = colliders_[v2944 + 24u];
											v3078 = select(3f, 4e+01f, (v3079.w == 4294967295u));
										}
										v3075 = v3078;
									}
									let v3080 = max(max(((v3074 * 0.5f) * 2e+02f), (sqrt((((v3071 * v3071) + (v3072 * v3072)) + (v3073 * v3073))) * v3075)), v2949);
									let v3081 = (v2948 + 1u);
									if (v3081 == v2729) {
										v2947 = v3080;
										break;
									}
									else {
										v2945 = v3081;
										v2946 = v3080;
										continue;
									}
								}
								let v3082 = ((v50 * 0.6f) * sqrt((abs(v58) / v2778)));
								var v3083 = v2580;
								var v3084 = v2579;
								var v3085 = v2578;
								if (!(v2947 >= v3082)) {
									let v3086 = (((1f - (v2947 / v3082)) * 0.5f) / f32(v2729));
									let v3087 = (v2778 * v3086);
									let v3088 = wide_from_float(min(max((v3087 * 16777216f), (-1e+15f)), 1e+15f));
									let v3089 = (v3088.x ^ 4294967295u);
									let v3090 = vec2u(v3088.y >> 0u, 0u).x;
									let v3091 = signature_[15u].x;
									let v3092 = signature_[14u].x;
									var v3093 = 0u;
									var v3094 = v2580;
									var v3095 = v2579;
									var v3096 = v2578;
									var v3097 = f32();
									var v3098 = f32();
									var v3099 = f32();
									loop {
										let v3100 = v3093;
										let v3101 = v3094;
										let v3102 = v3095;
										let v3103 = v3096;
										let v3104 = v3100 * 2u;
										let v3105 = stack[v3104 * 4u + 108u];
										let v3106 = (v3105 == 4294967295u);
										let v3107 = (!v3106);
										var v3108 = v2913;
										var v3109 = v2914;
										var v3110 = v2915;
										if (!select(v3106, true, v2779)) {
											let v3111 = v2935 + (v3105 & 4095u) * 27u;
											let v3112 = colliders_[v3111 + 22u];
											let v3113 = colliders_[v3111 + 23u];
											let v3114 = bitcast<f32>(v3113.y);
											let v3115 = bitcast<f32>(v3113.z);
											let v3116 = bitcast<f32>(v3113.w);
											let v3117 = colliders_[v3111 + 21u];
											let v3118 = (v54 - bitcast<f32>(v3117.w));
											let v3119 = (v55 - bitcast<f32>(v3112.x));
											let v3120 = (v56 - bitcast<f32>(v3112.y));
											let v3121 = (bitcast<f32>(v3112.z) + ((v3115 * v3120) - (v3116 * v3119)));
											let v3122 = (bitcast<f32>(v3112.w) + ((v3116 * v3118) - (v3114 * v3120)));
											let v3123 = (bitcast<f32>(v3113.x) + ((v3114 * v3119) - (v3115 * v3118)));
											let v3124 = colliders_[v3111 + 2u];
											var v3125 = 0f;
											var v3126 = 0f;
											var v3127 = 0f;
											if (!(bitcast<f32>(v3124.z) == 0f)) {
												let v3128 = stack[v3104 * 4u + 109u];
												let v3129 = colliders_[v3111 + 19u];
												let v3130 = bitcast<f32>(v3129.z);
												let v3131 = bitcast<f32>(v3129.w);
												let v3132 = colliders_[v3111 + 20u];
												let v3133 = bitcast<f32>(v3132.x);
												let v3134 = (((v3118 * v3130) + (v3119 * v3131)) + (v3120 * v3133));
												let v3135 = bitcast<f32>(v3132.y);
												let v3136 = bitcast<f32>(v3132.z);
												let v3137 = bitcast<f32>(v3132.w);
												let v3138 = (((v3118 * v3135) + (v3119 * v3136)) + (v3120 * v3137));
												let v3139 = colliders_[v3111 + 21u];
												let v3140 = bitcast<f32>(v3139.x);
												let v3141 = bitcast<f32>(v3139.y);
												let v3142 = bitcast<f32>(v3139.z);
												let v3143 = (((v3118 * v3140) + (v3119 * v3141)) + (v3120 * v3142));
												let v3144 = colliders_[v3111 + 2u];
												let v3145 = bitcast<f32>(v3144.w);
												let v3146 = colliders_[v3111];
												let v3147 = ((((v3128 << 12u) | v3105) >> 12u) * 3u);
												let v3148 = v3146.z + v3147;
												let v3149 = pool_[v3148];
												let v3150 = bitcast<f32>(v3149.x);
												let v3151 = bitcast<f32>(v3149.y);
												let v3152 = bitcast<f32>(v3149.z);
												let v3153 = pool_[v3148 + 1u];
												let v3154 = bitcast<f32>(v3153.x);
												let v3155 = bitcast<f32>(v3153.y);
												let v3156 = bitcast<f32>(v3153.z);
												let v3157 = pool_[v3148 + 2u];
												let v3158 = bitcast<f32>(v3157.x);
												let v3159 = bitcast<f32>(v3157.y);
												let v3160 = bitcast<f32>(v3157.z);
												var v3161 = v3150;
												var v3162 = v3151;
												var v3163 = v3152;
												var v3164 = v3154;
												var v3165 = v3155;
												var v3166 = v3156;
												var v3167 = v3158;
												var v3168 = v3159;
												var v3169 = v3160;
												if (!(v3145 == 0f)) {
													let v3170 = colliders_[v3111 + 2u];
													let v3171 = v3170.x + v3147;
													let v3172 = pool_[v3171];
													let v3173 = pool_[v3171 + 1u];
													let v3174 = pool_[v3171 + 2u];
													v3161 = (v3150 - (v3145 * bitcast<f32>(v3172.x)));
													v3162 = (v3151 - (v3145 * bitcast<f32>(v3172.y)));
													v3163 = (v3152 - (v3145 * bitcast<f32>(v3172.z)));
													v3164 = (v3154 - (v3145 * bitcast<f32>(v3173.x)));
													v3165 = (v3155 - (v3145 * bitcast<f32>(v3173.y)));
													v3166 = (v3156 - (v3145 * bitcast<f32>(v3173.z)));
													v3167 = (v3158 - (v3145 * bitcast<f32>(v3174.x)));
													v3168 = (v3159 - (v3145 * bitcast<f32>(v3174.y)));
													v3169 = (v3160 - (v3145 * bitcast<f32>(v3174.z)));
												}
												let v3175 = colliders_[v3111 + 7u];
												let v3176 = colliders_[v3111 + 8u];
												let v3177 = colliders_[v3111 + 9u];
												let v3178 = (((v3134 * bitcast<f32>(v3175.y)) + (v3138 * bitcast<f32>(v3176.x))) + (v3143 * bitcast<f32>(v3176.w)));
												let v3179 = (((v3134 * bitcast<f32>(v3175.z)) + (v3138 * bitcast<f32>(v3176.y))) + (v3143 * bitcast<f32>(v3177.x)));
												let v3180 = (((v3134 * bitcast<f32>(v3175.w)) + (v3138 * bitcast<f32>(v3176.z))) + (v3143 * bitcast<f32>(v3177.y)));
												let v3181 = (v3164 - v3161);
												let v3182 = (v3165 - v3162);
												let v3183 = (v3166 - v3163);
												let v3184 = (v3167 - v3161);
												let v3185 = (v3168 - v3162);
												let v3186 = (v3169 - v3163);
												let v3187 = ((v3182 * v3186) - (v3183 * v3185));
												let v3188 = ((v3183 * v3184) - (v3181 * v3186));
												let v3189 = ((v3181 * v3185) - (v3182 * v3184));
												let v3190 = (v3161 - v3178);
												let v3191 = (v3162 - v3179);
												let v3192 = (v3163 - v3180);
												let v3193 = (v3164 - v3178);
												let v3194 = (v3165 - v3179);
												let v3195 = (v3166 - v3180);
												let v3196 = (v3167 - v3178);
												let v3197 = (v3168 - v3179);
												let v3198 = (v3169 - v3180);
												let v3199 = max(((v3189 * ((v3193 * v3197) - (v3196 * v3194))) + ((v3187 * ((v3194 * v3198) - (v3197 * v3195))) + (v3188 * ((v3196 * v3195) - (v3193 * v3198))))), 1e-30f);
												let v3200 = max(((v3189 * ((v3196 * v3191) - (v3190 * v3197))) + ((v3187 * ((v3197 * v3192) - (v3191 * v3198))) + (v3188 * ((v3190 * v3198) - (v3196 * v3192))))), 1e-30f);
												let v3201 = max(((v3189 * ((v3190 * v3194) - (v3193 * v3191))) + ((v3187 * ((v3191 * v3195) - (v3194 * v3192))) + (v3188 * ((v3193 * v3192) - (v3190 * v3195))))), 1e-30f);
												let v3202 = (1f / (v3201 + (v3199 + v3200)));
												let v3203 = (v3199 * v3202);
												let v3204 = (v3200 * v3202);
												let v3205 = (v3201 * v3202);
												let v3206 = colliders_[v3111 + 2u];
												let v3207 = v3206.x + v3147;
												let v3208 = pool_[v3207];
												let v3209 = pool_[v3207 + 1u];
												let v3210 = pool_[v3207 + 2u];
												let v3211 = ((bitcast<f32>(v3210.x) * v3205) + ((bitcast<f32>(v3208.x) * v3203) + (bitcast<f32>(v3209.x) * v3204)));
												let v3212 = ((bitcast<f32>(v3210.y) * v3205) + ((bitcast<f32>(v3208.y) * v3203) + (bitcast<f32>(v3209.y) * v3204)));
												let v3213 = ((bitcast<f32>(v3210.z) * v3205) + ((bitcast<f32>(v3208.z) * v3203) + (bitcast<f32>(v3209.z) * v3204)));
												let v3214 = colliders_[v3111 + 5u];
												let v3215 = colliders_[v3111 + 6u];
												let v3216 = (((bitcast<f32>(v3214.x) * v3211) + (bitcast<f32>(v3214.w) * v3212)) + (v3213 * bitcast<f32>(v3215.z)));
												let v3217 = (((bitcast<f32>(v3214.y) * v3211) + (bitcast<f32>(v3215.x) * v3212)) + (v3213 * bitcast<f32>(v3215.w)));
												let v3218 = (((bitcast<f32>(v3214.z) * v3211) + (bitcast<f32>(v3215.y) * v3212)) + (v3213 * bitcast<f32>(v3175.x)));
												v3125 = (((v3133 * v3216) + (v3137 * v3217)) + (v3142 * v3218));
												v3126 = (((v3131 * v3216) + (v3136 * v3217)) + (v3141 * v3218));
												v3127 = (((v3130 * v3216) + (v3135 * v3217)) + (v3140 * v3218));
											}
											v3108 = (v3123 + v3125);
											v3109 = (v3122 + v3126);
											v3110 = (v3121 + v3127);
										}
										let v3219 = (v3086 * (v3110 - v2578));
										let v3220 = (v3086 * (v3109 - v2579));
										let v3221 = (v3086 * (v3108 - v2580));
										let v3222 = (v3103 + v3219);
										let v3223 = (v3102 + v3220);
										let v3224 = (v3101 + v3221);
										let v3225 = (v2778 * v3219);
										let v3226 = (v2778 * v3220);
										let v3227 = (v2778 * v3221);
										if v3107 {
											let v3228 = v2935 + v3105 * 27u;
											let v3229 = colliders_[v3228 + 24u];
											let v3230 = bitcast<f32>(v3229.z);
											if (!(v3230 == 0f)) {
												if (!((((v3225 * v3225) + (v3226 * v3226)) + (v3227 * v3227)) == 0f)) {
													let v3231 = colliders_[v3228 + 21u];
													let v3232 = colliders_[v3228 + 22u];
													let v3233 = (v54 - bitcast<f32>(v3231.w));
													let v3234 = (v55 - bitcast<f32>(v3232.x));
													let v3235 = (v56 - bitcast<f32>(v3232.y));
													let v3236 = (1f / v3230);
													let v3237 = (v3236 * ((v3226 * v3235) - (v3227 * v3234)));
													let v3238 = (v3236 * ((v3227 * v3233) - (v3225 * v3235)));
													let v3239 = (v3236 * ((v3225 * v3234) - (v3226 * v3233)));
													let v3240 = v3091 * 2u + v3105 * 31u;
													let v3241 = wide_from_float(min(max((v3225 * (-16777216f)), (-1e+15f)), 1e+15f));
													let v3242 = u32(atomicAdd(&impulse_sums_[v3240 * 2u], i32(v3241.x)));
													let v3243 = (u32((v3242 > (v3241.x ^ 4294967295u))) + vec2u(v3241.y >> 0u, 0u).x);
													if (v3243 != 0u) {
														atomicAdd(&impulse_sums_[v3240 * 2u + 1u], i32(v3243));
													}
													let v3244 = wide_from_float(min(max((v3226 * (-16777216f)), (-1e+15f)), 1e+15f));
													let v3245 = u32(atomicAdd(&impulse_sums_[v3240 * 2u + 2u], i32(v3244.x)));
													let v3246 = (u32((v3245 > (v3244.x ^ 4294967295u))) + vec2u(v3244.y >> 0u, 0u).x);
													if (v3246 != 0u) {
														atomicAdd(&impulse_sums_[v3240 * 2u + 3u], i32(v3246));
													}
													let v3247 = wide_from_float(min(max((v3227 * (-16777216f)), (-1e+15f)), 1e+15f));
													let v3248 = u32(atomicAdd(&impulse_sums_[v3240 * 2u + 4u], i32(v3247.x)));
													let v3249 = (u32((v3248 > (v3247.x ^ 4294967295u))) + vec2u(v3247.y >> 0u, 0u).x);
													if (v3249 != 0u) {
														atomicAdd(&impulse_sums_[v3240 * 2u + 5u], i32(v3249));
													}
													let v3250 = wide_from_float(min(max((v3237 * 16777216f), (-1e+15f)), 1e+15f));
													let v3251 = u32(atomicAdd(&impulse_sums_[v3240 * 2u + 6u], i32(v3250.x)));
													let v3252 = (u32((v3251 > (v3250.x ^ 4294967295u))) + vec2u(v3250.y >> 0u, 0u).x);
													if (v3252 != 0u) {
														atomicAdd(&impulse_sums_[v3240 * 2u + 7u], i32(v3252));
													}
													let v3253 = wide_from_float(min(max((v3238 * 16777216f), (-1e+15f)), 1e+15f));
													let v3254 = u32(atomicAdd(&impulse_sums_[v3240 * 2u + 8u], i32(v3253.x)));
													let v3255 = (u32((v3254 > (v3253.x ^ 4294967295u))) + vec2u(v3253.y >> 0u, 0u).x);
													if (v3255 != 0u) {
														atomicAdd(&impulse_sums_[v3240 * 2u + 9u], i32(v3255));
													}
													let v3256 = wide_from_float(min(max((v3239 * 16777216f), (-1e+15f)), 1e+15f));
													let v3257 = u32(atomicAdd(&impulse_sums_[v3240 * 2u + 10u], i32(v3256.x)));
													let v3258 = (u32((v3257 > (v3256.x ^ 4294967295u))) + vec2u(v3256.y >> 0u, 0u).x);
													if (v3258 != 0u) {
														atomicAdd(&impulse_sums_[v3240 * 2u + 11u], i32(v3258));
													}
												}
											}
											let v3259 = colliders_[v3228 + 24u];
											if (v3259.w != 4294967295u) {
												let v3260 = v3092 * 2u + v3259.w * 77u;
												let v3261 = bodies_[v3260 + 4u];
												let v3262 = bodies_[v3260 + 5u];
												let v3263 = (v54 - bitcast<f32>(v3261.y));
												let v3264 = (v55 - bitcast<f32>(v3262.x));
												let v3265 = (v56 - bitcast<f32>(v3262.y));
												let v3266 = bodies_[v3260 + 66u];
												let v3267 = (v3264 * 0f);
												let v3268 = (v3265 * 0f);
												let v3269 = (v3267 - v3268);
												let v3270 = (v3263 * 0f);
												let v3271 = (v3265 - v3270);
												let v3272 = (v3270 - v3264);
												let v3273 = bitcast<f32>(v3266.y);
												let v3274 = bodies_[v3260 + 67u];
												let v3275 = bitcast<f32>(v3274.x);
												let v3276 = bitcast<f32>(v3274.y);
												let v3277 = bodies_[v3260 + 68u];
												let v3278 = bitcast<f32>(v3277.x);
												let v3279 = bitcast<f32>(v3277.y);
												let v3280 = bodies_[v3260 + 69u];
												let v3281 = bitcast<f32>(v3280.x);
												let v3282 = bitcast<f32>(v3280.y);
												let v3283 = bodies_[v3260 + 70u];
												let v3284 = bitcast<f32>(v3283.x);
												let v3285 = bitcast<f32>(v3283.y);
												let v3286 = (((v3269 * (((v3273 * v3269) + (v3271 * v3278)) + (v3272 * v3282))) + (v3271 * (((v3275 * v3269) + (v3271 * v3279)) + (v3272 * v3284)))) + (v3272 * (((v3269 * v3276) + (v3271 * v3281)) + (v3272 * v3285))));
												let v3287 = (v3267 - v3265);
												let v3288 = (v3268 - v3270);
												let v3289 = (v3263 - v3267);
												let v3290 = (((v3287 * (((v3273 * v3287) + (v3288 * v3278)) + (v3289 * v3282))) + (v3288 * (((v3287 * v3275) + (v3288 * v3279)) + (v3289 * v3284)))) + (v3289 * (((v3287 * v3276) + (v3288 * v3281)) + (v3289 * v3285))));
												let v3291 = (v3264 - v3268);
												let v3292 = (v3268 - v3263);
												let v3293 = (v3270 - v3267);
												let v3294 = (((v3291 * (((v3273 * v3291) + (v3292 * v3278)) + (v3293 * v3282))) + (v3292 * (((v3275 * v3291) + (v3292 * v3279)) + (v3293 * v3284)))) + (v3293 * (((v3291 * v3276) + (v3292 * v3281)) + (v3293 * v3285))));
												let v3295 = v3091 * 2u + v3105 * 31u;
												let v3296 = wide_from_float(min(max(((v3087 * (bitcast<f32>(v3266.x) + ((v3294 + (v3286 + v3290)) * 0.33333334f))) * 16777216f), (-1e+15f)), 1e+15f));
												let v3297 = u32(atomicAdd(&impulse_sums_[v3295 * 2u + 12u], i32(v3296.x)));
												let v3298 = (u32((v3297 > (v3296.x ^ 4294967295u))) + vec2u(v3296.y >> 0u, 0u).x);
												if (v3298 != 0u) {
													atomicAdd(&impulse_sums_[v3295 * 2u + 13u], i32(v3298));
												}
												let v3299 = u32(atomicAdd(&impulse_sums_[v3295 * 2u + 14u], i32(v3088.x)));
												let v3300 = (u32((v3299 > v3089)) + v3090);
												if (v3300 != 0u) {
													atomicAdd(&impulse_sums_[v3295 * 2u + 15u], i32(v3300));
												}
											}
										}
										let v3301 = (v3100 + 1u);
										let v3302 = stack[102u];
										if (v3301 >= v3302) {
											v3097 = v3222;
											v3098 = v3223;
											v3099 = v3224;
											break;
										}
										else {
											v3093 = v3301;
											v3094 = v3224;
											v3095 = v3223;
											v3096 = v3222;
											continue;
										}
									}
									v3083 = v3099;
									v3084 = v3098;
									v3085 = v3097;
								}
								v2775 = v3083;
								v2776 = v3084;
								v2777 = v3085;
							}
							v2730 = v2775;
							v2731 = v2776;
							v2732 = v2777;
						}
						v2569 = v2730;
						v2570 = v2731;
						v2571 = v2732;
					}
					var v3303 = v2571;
					var v3304 = v2570;
					var v3305 = v2569;
					if v74 {
						let v3306 = stack[102u];
						var v3307 = v2569;
						var v3308 = v2570;
						var v3309 = v2571;
						if ((bitcast<f32>(materials_[v66 + 1u].y) > 5e-06f) & (v3306 != 0u)) {
							let v3310 = (signature_[13u].z == 0u);
							let v3311 = signature_[13u].x;
							let v3312 = (v465 + bitcast<f32>(signature_[1u].y));
							let v3313 = bitcast<f32>(signature_[6u].z);
							let v3314 = bitcast<f32>(signature_[6u].w);
							let v3315 = bitcast<f32>(signature_[7u].x);
							let v3316 = bitcast<f32>(signature_[5u].w);
							let v3317 = bitcast<f32>(signature_[6u].x);
							let v3318 = bitcast<f32>(signature_[6u].y);
							let v3319 = (v54 - (bitcast<f32>(signature_[5u].x) - (v3312 * v3316)));
							let v3320 = (v55 - (bitcast<f32>(signature_[5u].y) - (v3312 * v3317)));
							let v3321 = (v56 - (bitcast<f32>(signature_[5u].z) - (v3312 * v3318)));
							let v3322 = (v3316 + ((v3314 * v3321) - (v3315 * v3320)));
							let v3323 = (v3317 + ((v3315 * v3319) - (v3313 * v3321)));
							let v3324 = (v3318 + ((v3313 * v3320) - (v3314 * v3319)));
							let v3325 = (v46 * v47);
							let v3326 = signature_[15u].x;
							let v3327 = signature_[14u].x;
							var v3328 = 0u;
							var v3329 = v2569;
							var v3330 = v2570;
							var v3331 = v2571;
							var v3332 = f32();
							var v3333 = f32();
							var v3334 = f32();
							loop {
								let v3335 = v3328;
								let v3336 = v3329;
								let v3337 = v3330;
								let v3338 = v3331;
								let v3339 = v3335 * 2u;
								let v3340 = stack[v3339 * 4u + 103u];
								let v3341 = bitcast<f32>(v3340);
								let v3342 = stack[v3339 * 4u + 104u];
								let v3343 = bitcast<f32>(v3342);
								let v3344 = stack[v3339 * 4u + 105u];
								let v3345 = bitcast<f32>(v3344);
								let v3346 = stack[v3339 * 4u + 106u];
								let v3347 = bitcast<f32>(v3346);
								let v3348 = stack[v3339 * 4u + 107u];
								let v3349 = bitcast<f32>(v3348);
								let v3350 = stack[v3339 * 4u + 108u];
								let v3351 = (v3350 == 4294967295u);
								let v3352 = (!v3351);
								var v3353 = v3324;
								var v3354 = v3323;
								var v3355 = v3322;
								if (!select(v3351, true, v3310)) {
									let v3356 = v3311 + (v3350 & 4095u) * 27u;
									let v3357 = colliders_[v3356 + 22u];
									let v3358 = colliders_[v3356 + 23u];
									let v3359 = bitcast<f32>(v3358.y);
									let v3360 = bitcast<f32>(v3358.z);
									let v3361 = bitcast<f32>(v3358.w);
									let v3362 = colliders_[v3356 + 21u];
									let v3363 = (v54 - bitcast<f32>(v3362.w));
									let v3364 = (v55 - bitcast<f32>(v3357.x));
									let v3365 = (v56 - bitcast<f32>(v3357.y));
									let v3366 = (bitcast<f32>(v3357.z) + ((v3360 * v3365) - (v3361 * v3364)));
									let v3367 = (bitcast<f32>(v3357.w) + ((v3361 * v3363) - (v3359 * v3365)));
									let v3368 = (bitcast<f32>(v3358.x) + ((v3359 * v3364) - (v3360 * v3363)));
									let v3369 = colliders_[v3356 + 2u];
									var v3370 = 0f;
									var v3371 = 0f;
									var v3372 = 0f;
									if (!(bitcast<f32>(v3369.z) == 0f)) {
										let v3373 = stack[v3339 * 4u + 109u];
										let v3374 = colliders_[v3356 + 19u];
										let v3375 = bitcast<f32>(v3374.z);
										let v3376 = bitcast<f32>(v3374.w);
										let v3377 = colliders_[v3356 + 20u];
										let v3378 = bitcast<f32>(v3377.x);
										let v3379 = (((v3363 * v3375) + (v3364 * v3376)) + (v3365 * v3378));
										let v3380 = bitcast<f32>(v3377.y);
										let v3381 = bitcast<f32>(v3377.z);
										let v3382 = bitcast<f32>(v3377.w);
										let v3383 = (((v3363 * v3380) + (v3364 * v3381)) + (v3365 * v3382));
										let v3384 = colliders_[v3356 + 21u];
										let v3385 = bitcast<f32>(v3384.x);
										let v3386 = bitcast<f32>(v3384.y);
										let v3387 = bitcast<f32>(v3384.z);
										let v3388 = (((v3363 * v3385) + (v3364 * v3386)) + (v3365 * v3387));
										let v3389 = colliders_[v3356 + 2u];
										let v3390 = bitcast<f32>(v3389.w);
										let v3391 = colliders_[v3356];
										let v3392 = ((((v3373 << 12u) | v3350) >> 12u) * 3u);
										let v3393 = v3391.z + v3392;
										let v3394 = pool_[v3393];
										let v3395 = bitcast<f32>(v3394.x);
										let v3396 = bitcast<f32>(v3394.y);
										let v3397 = bitcast<f32>(v3394.z);
										let v3398 = pool_[v3393 + 1u];
										let v3399 = bitcast<f32>(v3398.x);
										let v3400 = bitcast<f32>(v3398.y);
										let v3401 = bitcast<f32>(v3398.z);
										let v3402 = pool_[v3393 + 2u];
										let v3403 = bitcast<f32>(v3402.x);
										let v3404 = bitcast<f32>(v3402.y);
										let v3405 = bitcast<f32>(v3402.z);
										var v3406 = v3395;
										var v3407 = v3396;
										var v3408 = v3397;
										var v3409 = v3399;
										var v3410 = v3400;
										var v3411 = v3401;
										var v3412 = v3403;
										var v3413 = v3404;
										var v3414 = v3405;
										if (!(v3390 == 0f)) {
											let v3415 = colliders_[v3356 + 2u];
											let v3416 = v3415.x + v3392;
											let v3417 = pool_[v3416];
											let v3418 = pool_[v3416 + 1u];
											let v3419 = pool_[v3416 + 2u];
											v3406 = (v3395 - (v3390 * bitcast<f32>(v3417.x)));
											v3407 = (v3396 - (v3390 * bitcast<f32>(v3417.y)));
											v3408 = (v3397 - (v3390 * bitcast<f32>(v3417.z)));
											v3409 = (v3399 - (v3390 * bitcast<f32>(v3418.x)));
											v3410 = (v3400 - (v3390 * bitcast<f32>(v3418.y)));
											v3411 = (v3401 - (v3390 * bitcast<f32>(v3418.z)));
											v3412 = (v3403 - (v3390 * bitcast<f32>(v3419.x)));
											v3413 = (v3404 - (v3390 * bitcast<f32>(v3419.y)));
											v3414 = (v3405 - (v3390 * bitcast<f32>(v3419.z)));
										}
										let v3420 = colliders_[v3356 + 7u];
										let v3421 = colliders_[v3356 + 8u];
										let v3422 = colliders_[v3356 + 9u];
										let v3423 = (((v3379 * bitcast<f32>(v3420.y)) + (v3383 * bitcast<f32>(v3421.x))) + (v3388 * bitcast<f32>(v3421.w)));
										let v3424 = (((v3379 * bitcast<f32>(v3420.z)) + (v3383 * bitcast<f32>(v3421.y))) + (v3388 * bitcast<f32>(v3422.x)));
										let v3425 = (((v3379 * bitcast<f32>(v3420.w)) + (v3383 * bitcast<f32>(v3421.z))) + (v3388 * bitcast<f32>(v3422.y)));
										let v3426 = (v3409 - v3406);
										let v3427 = (v3410 - v3407);
										let v3428 = (v3411 - v3408);
										let v3429 = (v3412 - v3406);
										let v3430 = (v3413 - v3407);
										let v3431 = (v3414 - v3408);
										let v3432 = ((v3427 * v3431) - (v3428 * v3430));
										let v3433 = ((v3428 * v3429) - (v3426 * v3431));
										let v3434 = ((v3426 * v3430) - (v3427 * v3429));
										let v3435 = (v3406 - v3423);
										let v3436 = (v3407 - v3424);
										let v3437 = (v3408 - v3425);
										let v3438 = (v3409 - v3423);
										let v3439 = (v3410 - v3424);
										let v3440 = (v3411 - v3425);
										let v3441 = (v3412 - v3423);
										let v3442 = (v3413 - v3424);
										let v3443 = (v3414 - v3425);
										let v3444 = max(((v3434 * ((v3438 * v3442) - (v3441 * v3439))) + ((v3432 * ((v3439 * v3443) - (v3442 * v3440))) + (v3433 * ((v3441 * v3440) - (v3438 * v3443))))), 1e-30f);
										let v3445 = max(((v3434 * ((v3441 * v3436) - (v3435 * v3442))) + ((v3432 * ((v3442 * v3437) - (v3436 * v3443))) + (v3433 * ((v3435 * v3443) - (v3441 * v3437))))), 1e-30f);
										let v3446 = max(((v3434 * ((v3435 * v3439) - (v3438 * v3436))) + ((v3432 * ((v3436 * v3440) - (v3439 * v3437))) + (v3433 * ((v3438 * v3437) - (v3435 * v3440))))), 1e-30f);
										let v3447 = (1f / (v3446 + (v3444 + v3445)));
										let v3448 = (v3444 * v3447);
										let v3449 = (v3445 * v3447);
										let v3450 = (v3446 * v3447);
										let v3451 = colliders_[v3356 + 2u];
										let v3452 = v3451.x + v3392;
										let v3453 = pool_[v3452];
										let v3454 = pool_[v3452 + 1u];
										let v3455 = pool_[v3452 + 2u];
										let v3456 = ((bitcast<f32>(v3455.x) * v3450) + ((bitcast<f32>(v3453.x) * v3448) + (bitcast<f32>(v3454.x) * v3449)));
										let v3457 = ((bitcast<f32>(v3455.y) * v3450) + ((bitcast<f32>(v3453.y) * v3448) + (bitcast<f32>(v3454.y) * v3449)));
										let v3458 = ((bitcast<f32>(v3455.z) * v3450) + ((bitcast<f32>(v3453.z) * v3448) + (bitcast<f32>(v3454.z) * v3449)));
										let v3459 = colliders_[v3356 + 5u];
										let v3460 = colliders_[v3356 + 6u];
										let v3461 = (((bitcast<f32>(v3459.x) * v3456) + (bitcast<f32>(v3459.w) * v3457)) + (v3458 * bitcast<f32>(v3460.z)));
										let v3462 = (((bitcast<f32>(v3459.y) * v3456) + (bitcast<f32>(v3460.x) * v3457)) + (v3458 * bitcast<f32>(v3460.w)));
										let v3463 = (((bitcast<f32>(v3459.z) * v3456) + (bitcast<f32>(v3460.y) * v3457)) + (v3458 * bitcast<f32>(v3420.x)));
										v3370 = (((v3378 * v3461) + (v3382 * v3462)) + (v3387 * v3463));
										v3371 = (((v3376 * v3461) + (v3381 * v3462)) + (v3386 * v3463));
										v3372 = (((v3375 * v3461) + (v3380 * v3462)) + (v3385 * v3463));
									}
									v3353 = (v3368 + v3370);
									v3354 = (v3367 + v3371);
									v3355 = (v3366 + v3372);
								}
								let v3464 = (((v3341 * (v3338 - v3355)) + (v3343 * (v3337 - v3354))) + (v3345 * (v3336 - v3353)));
								var v3465 = v3338;
								var v3466 = v3337;
								var v3467 = v3336;
								if (!((materials_[v66 + 4u].x != 0u) | (v3464 <= 0f))) {
									var v3468 = v3351;
									if v3352 {
										let v3469 = v3311 + v3350 * 27u;
										let v3470 = colliders_[v3469 + 24u];
										v3468 = (!(bitcast<f32>(v3470.x) >= 0f));
									}
									var v3471 = v3336;
									var v3472 = v3337;
									var v3473 = v3338;
									if v3468 {
										let v3474 = ((v465 * (((v3349 * min(max(((1.6f - (v3347 / v47)) * 1.3333334f), 0f), 1f)) * 3e+01f) * bitcast<f32>(materials_[v66 + 1u].y))) / v3325);
										let v3475 = (v3474 / (v3474 + 1f));
										let v3476 = (bitcast<f32>(materials_[v66 + 1u].x) * (v3475 * (-v3464)));
										let v3477 = (v3341 * v3476);
										let v3478 = (v3343 * v3476);
										let v3479 = (v3345 * v3476);
										var v3480 = false;
										if v3352 {
											let v3481 = v3311 + v3350 * 27u;
											let v3482 = colliders_[v3481 + 24u];
											let v3483 = bitcast<f32>(v3482.z);
											if (!(v3483 == 0f)) {
												if (!(((v3479 * v3479) + ((v3477 * v3477) + (v3478 * v3478))) == 0f)) {
													let v3484 = colliders_[v3481 + 21u];
													let v3485 = colliders_[v3481 + 22u];
													let v3486 = (v54 - bitcast<f32>(v3484.w));
													let v3487 = (v55 - bitcast<f32>(v3485.x));
													let v3488 = (v56 - bitcast<f32>(v3485.y));
													let v3489 = (1f / v3483);
													let v3490 = (v3489 * ((v3478 * v3488) - (v3479 * v3487)));
													let v3491 = (v3489 * ((v3479 * v3486) - (v3477 * v3488)));
													let v3492 = (v3489 * ((v3477 * v3487) - (v3478 * v3486)));
													let v3493 = v3326 * 2u + v3350 * 31u;
													let v3494 = wide_from_float(min(max((v3477 * (-16777216f)), (-1e+15f)), 1e+15f));
													let v3495 = u32(atomicAdd(&impulse_sums_[v3493 * 2u], i32(v3494.x)));
													let v3496 = (u32((v3495 > (v3494.x ^ 4294967295u))) + vec2u(v3494.y >> 0u, 0u).x);
													if (v3496 != 0u) {
														atomicAdd(&impulse_sums_[v3493 * 2u + 1u], i32(v3496));
													}
													let v3497 = wide_from_float(min(max((v3478 * (-16777216f)), (-1e+15f)), 1e+15f));
													let v3498 = u32(atomicAdd(&impulse_sums_[v3493 * 2u + 2u], i32(v3497.x)));
													let v3499 = (u32((v3498 > (v3497.x ^ 4294967295u))) + vec2u(v3497.y >> 0u, 0u).x);
													if (v3499 != 0u) {
														atomicAdd(&impulse_sums_[v3493 * 2u + 3u], i32(v3499));
													}
													let v3500 = wide_from_float(min(max((v3479 * (-16777216f)), (-1e+15f)), 1e+15f));
													let v3501 = u32(atomicAdd(&impulse_sums_[v3493 * 2u + 4u], i32(v3500.x)));
													let v3502 = (u32((v3501 > (v3500.x ^ 4294967295u))) + vec2u(v3500.y >> 0u, 0u).x);
													if (v3502 != 0u) {
														atomicAdd(&impulse_sums_[v3493 * 2u + 5u], i32(v3502));
													}
													let v3503 = wide_from_float(min(max((v3490 * 16777216f), (-1e+15f)), 1e+15f));
													let v3504 = u32(atomicAdd(&impulse_sums_[v3493 * 2u + 6u], i32(v3503.x)));
													let v3505 = (u32((v3504 > (v3503.x ^ 4294967295u))) + vec2u(v3503.y >> 0u, 0u).x);
													if (v3505 != 0u) {
														atomicAdd(&impulse_sums_[v3493 * 2u + 7u], i32(v3505));
													}
													let v3506 = wide_from_float(min(max((v3491 * 16777216f), (-1e+15f)), 1e+15f));
													let v3507 = u32(atomicAdd(&impulse_sums_[v3493 * 2u + 8u], i32(v3506.x)));
													let v3508 = (u32((v3507 > (v3506.x ^ 4294967295u))) + vec2u(v3506.y >> 0u, 0u).x);
													if (v3508 != 0u) {
														atomicAdd(&impulse_sums_[v3493 * 2u + 9u], i32(v3508));
													}
													let v3509 = wide_from_float(min(max((v3492 * 16777216f), (-1e+15f)), 1e+15f));
													let v3510 = u32(atomicAdd(&impulse_sums_[v3493 * 2u + 10u], i32(v3509.x)));
													let v3511 = (u32((v3510 > (v3509.x ^ 4294967295u))) + vec2u(v3509.y >> 0u, 0u).x);
													if (v3511 != 0u) {
														atomicAdd(&impulse_sums_[v3493 * 2u + 11u], i32(v3511));
													}
												}
											}
											let v3512 = colliders_[v3481 + 24u];
											v3480 = (v3512.w != 4294967295u);
										}
										if ((v3475 > 0.01f) & v3480) {
											let v3513 = (v3475 * bitcast<f32>(materials_[v66 + 1u].x));
											let v3514 = v3311 + v3350 * 27u;
											let v3515 = colliders_[v3514 + 24u];
											if (v3515.w != 4294967295u) {
												let v3516 = v3327 * 2u + v3515.w * 77u;
												let v3517 = bodies_[v3516 + 4u];
												let v3518 = bodies_[v3516 + 5u];
												let v3519 = (v54 - bitcast<f32>(v3517.y));
												let v3520 = (v55 - bitcast<f32>(v3518.x));
												let v3521 = (v56 - bitcast<f32>(v3518.y));
												let v3522 = ((v3345 * v3520) - (v3343 * v3521));
												let v3523 = ((v3341 * v3521) - (v3345 * v3519));
												let v3524 = ((v3343 * v3519) - (v3341 * v3520));
												let v3525 = bodies_[v3516 + 66u];
												let v3526 = bodies_[v3516 + 67u];
												let v3527 = bodies_[v3516 + 68u];
												let v3528 = bodies_[v3516 + 69u];
												let v3529 = bodies_[v3516 + 70u];
												let v3530 = ((v3522 * (((bitcast<f32>(v3525.y) * v3522) + (v3523 * bitcast<f32>(v3527.x))) + (v3524 * bitcast<f32>(v3528.y)))) + (v3523 * (((bitcast<f32>(v3526.x) * v3522) + (v3523 * bitcast<f32>(v3527.y))) + (v3524 * bitcast<f32>(v3529.x)))));
												let v3531 = v3326 * 2u + v3350 * 31u;
												let v3532 = ((v3513 * (bitcast<f32>(v3525.x) + (v3530 + (v3524 * (((v3522 * bitcast<f32>(v3526.y)) + (v3523 * bitcast<f32>(v3528.x))) + (v3524 * bitcast<f32>(v3529.y))))))) * 16777216f);
												let v3533 = wide_from_float(min(max(v3532, (-1e+15f)), 1e+15f));
												let v3534 = u32(atomicAdd(&impulse_sums_[v3531 * 2u + 12u], i32(v3533.x)));
												let v3535 = (u32((v3534 > (v3533.x ^ 4294967295u))) + vec2u(v3533.y >> 0u, 0u).x);
												if (v3535 != 0u) {
													atomicAdd(&impulse_sums_[v3531 * 2u + 13u], i32(v3535));
												}
												let v3536 = wide_from_float(min(max((v3513 * 16777216f), (-1e+15f)), 1e+15f));
												let v3537 = u32(atomicAdd(&impulse_sums_[v3531 * 2u + 14u], i32(v3536.x)));
												let v3538 = (u32((v3537 > (v3536.x ^ 4294967295u))) + vec2u(v3536.y >> 0u, 0u).x);
												if (v3538 != 0u) {
													atomicAdd(&impulse_sums_[v3531 * 2u + 15u], i32(v3538));
												}
											}
										}
										let v3539 = (v3464 * v3475);
										v3471 = (v3336 - (v3345 * v3539));
										v3472 = (v3337 - (v3343 * v3539));
										v3473 = (v3338 - (v3341 * v3539));
									}
									v3465 = v3473;
									v3466 = v3472;
									v3467 = v3471;
								}
								let v3540 = (v3335 + 1u);
								let v3541 = stack[102u];
								if (v3540 >= v3541) {
									v3332 = v3465;
									v3333 = v3466;
									v3334 = v3467;
									break;
								}
								else {
									v3328 = v3540;
									v3329 = v3467;
									v3330 = v3466;
									v3331 = v3465;
									continue;
								}
							}
							v3307 = v3334;
							v3308 = v3333;
							v3309 = v3332;
						}
						v3303 = v3309;
						v3304 = v3308;
						v3305 = v3307;
					}
					v473 = v3305;
					v474 = v3304;
					v475 = v3303;
					v476 = false;
				}
				var v3542 = v473;
				var v3543 = v474;
				var v3544 = v475;
				if v476 {
					var v3545 = f32();
					var v3546 = f32();
					var v3547 = true;
					if (!(v375 > 0f)) {
						let v3548 = (v58 * 2f);
						let v3549 = ((v3548 * v369) - v373);
						let v3550 = ((v3548 * v368) - v372);
						let v3551 = ((v3548 * v367) - v371);
						let v3552 = (v50 * v50);
						let v3553 = (1f / v3552);
						let v3554 = bitcast<f32>(signature_[1u].w);
						let v3555 = bitcast<f32>(signature_[2u].x);
						let v3556 = bitcast<f32>(signature_[2u].y);
						let v3557 = (((v380 - (sqrt(((v3549 * v3549) + ((v3551 * v3551) + (v3550 * v3550)))) * 2f)) - ((v3553 * (bitcast<f32>(signature_[18u].y) * 2f)) / v47)) - (max((v380 - (v3553 * ((v47 * 12f) * sqrt((((v3554 * v3554) + (v3555 * v3555)) + (v3556 * v3556)))))), 0f) * 0.11f));
						v3545 = ((min(max((2f - (sqrt(((v369 * v369) + ((v368 * v368) + (v367 * v367)))) * 6.6666665f)), 0f), 1f) * 0.95f) * max(v3557, 0f));
						v3546 = v3552;
						v3547 = false;
					}
					var v3558 = v3546;
					var v3559 = v3545;
					if v3547 {
						v3558 = (v50 * v50);
						v3559 = (min((0.4f / (sqrt(((v369 * v369) + ((v368 * v368) + (v367 * v367)))) + 1e-06f)), 1f) * (-v375));
					}
					let v3560 = (v3559 * 2f);
					let v3561 = (v365 * ((v3558 * v48) * v465));
					v3542 = (v64 + (v472 + (v3561 * ((v369 * v3560) - v373))));
					v3543 = (v63 + (v471 + (v3561 * ((v368 * v3560) - v372))));
					v3544 = (v62 + (v470 + (v3561 * ((v367 * v3560) - v371))));
				}
				var v3562 = v3542;
				var v3563 = v3543;
				var v3564 = v3544;
				if (!select(v381, true, (signature_[22u].y != 0u))) {
					let v3565 = neighbor_count_[v38];
					var v3566 = v3544;
					var v3567 = v3543;
					var v3568 = v3542;
					if (v3565 == 4294967295u) {
						let v3569 = signature_[23u].x;
						let v3570 = v3569 + v34;
						let v3571 = point_[v3570];
						let v3572 = (v3571.w + 2654435769u);
						let v3573 = (((v3572 >> 16u) ^ v3572) * 2246822507u);
						let v3574 = (((v3573 >> 13u) ^ v3573) * 3266489909u);
						let v3575 = ((v3574 >> 16u) ^ v3574);
						let v3576 = ((v46 * 3e+01f) * 0.577f);
						let v3577 = (v3576 * ((f32((v3575 & 1023u)) + (-511.5f)) * 0.001953125f));
						let v3578 = (v3576 * ((f32(((v3575 >> 10u) & 1023u)) + (-511.5f)) * 0.001953125f));
						let v3579 = (v3576 * ((f32(((v3574 >> 20u) & 1023u)) + (-511.5f)) * 0.001953125f));
						let v3580 = min(max((1f - (((v3542 * v3579) + ((v3544 * v3577) + (v3543 * v3578))) / max(((v3579 * v3579) + ((v3577 * v3577) + (v3578 * v3578))), 1e-30f))), 0f), 1f);
						v3566 = (v3544 + (v3577 * v3580));
						v3567 = (v3543 + (v3578 * v3580));
						v3568 = (v3542 + (v3579 * v3580));
					}
					let v3581 = (v54 + (v465 * v3566));
					let v3582 = (v55 + (v465 * v3567));
					let v3583 = (v56 + (v465 * v3568));
					let v3584 = bitcast<f32>(signature_[1u].y);
					let v3585 = (v46 * 0.98f);
					var v3586 = v3583;
					var v3587 = v3582;
					var v3588 = v3581;
					var v3589 = v3568;
					var v3590 = v3567;
					var v3591 = v3566;
					if v384 {
						let v3592 = bitcast<f32>(signature_[6u].z);
						let v3593 = bitcast<f32>(signature_[6u].w);
						let v3594 = bitcast<f32>(signature_[7u].x);
						let v3595 = (((v3592 * v3592) + (v3593 * v3593)) + (v3594 * v3594));
						var v3596 = f32();
						var v3597 = f32();
						var v3598 = f32();
						var v3599 = f32();
						var v3600 = f32();
						var v3601 = f32();
						var v3602 = f32();
						var v3603 = f32();
						var v3604 = f32();
						var v3605 = true;
						if (!((abs(v3584) * v3595) < 1e-20f)) {
							let v3606 = sqrt(v3595);
							let v3607 = (v3606 * (-v3584));
							let v3608 = (1f / v3606);
							let v3609 = (v3592 * v3608);
							let v3610 = (v3593 * v3608);
							let v3611 = (v3594 * v3608);
							let v3612 = (abs(v3607) < 0.03f);
							var v3613 = f32();
							var v3614 = true;
							if (!v3612) {
								v3613 = sin(v3607);
								v3614 = false;
							}
							var v3615 = v3613;
							if v3614 {
								v3615 = (v3607 * (1f - ((v3607 * v3607) / 6f)));
							}
							let v3616 = select((1f - cos(v3607)), (v3607 * (v3615 * 0.5f)), v3612);
							let v3617 = bitcast<f32>(signature_[2u].w);
							let v3618 = bitcast<f32>(signature_[3u].x);
							let v3619 = bitcast<f32>(signature_[3u].y);
							let v3620 = ((v3610 * v3619) - (v3611 * v3618));
							let v3621 = ((v3611 * v3617) - (v3609 * v3619));
							let v3622 = ((v3609 * v3618) - (v3610 * v3617));
							let v3623 = bitcast<f32>(signature_[3u].z);
							let v3624 = bitcast<f32>(signature_[3u].w);
							let v3625 = bitcast<f32>(signature_[4u].x);
							let v3626 = ((v3610 * v3625) - (v3611 * v3624));
							let v3627 = ((v3611 * v3623) - (v3609 * v3625));
							let v3628 = ((v3609 * v3624) - (v3610 * v3623));
							let v3629 = bitcast<f32>(signature_[4u].y);
							let v3630 = bitcast<f32>(signature_[4u].z);
							let v3631 = bitcast<f32>(signature_[4u].w);
							let v3632 = ((v3610 * v3631) - (v3611 * v3630));
							let v3633 = ((v3611 * v3629) - (v3609 * v3631));
							let v3634 = ((v3609 * v3630) - (v3610 * v3629));
							v3596 = ((v3631 + (v3615 * v3634)) + (v3616 * ((v3609 * v3633) - (v3610 * v3632))));
							v3597 = ((v3630 + (v3615 * v3633)) + (v3616 * ((v3611 * v3632) - (v3609 * v3634))));
							v3598 = ((v3629 + (v3615 * v3632)) + (v3616 * ((v3610 * v3634) - (v3611 * v3633))));
							v3599 = ((v3625 + (v3615 * v3628)) + (v3616 * ((v3609 * v3627) - (v3610 * v3626))));
							v3600 = ((v3624 + (v3615 * v3627)) + (v3616 * ((v3611 * v3626) - (v3609 * v3628))));
							v3601 = ((v3623 + (v3615 * v3626)) + (v3616 * ((v3610 * v3628) - (v3611 * v3627))));
							v3602 = ((v3617 + (v3615 * v3620)) + (v3616 * ((v3610 * v3622) - (v3611 * v3621))));
							v3603 = ((v3618 + (v3615 * v3621)) + (v3616 * ((v3611 * v3620) - (v3609 * v3622))));
							v3604 = ((v3619 + (v3615 * v3622)) + (v3616 * ((v3609 * v3621) - (v3610 * v3620))));
							v3605 = false;
						}
						var v3635 = v3604;
						var v3636 = v3603;
						var v3637 = v3602;
						var v3638 = v3601;
						var v3639 = v3600;
						var v3640 = v3599;
						var v3641 = v3598;
						var v3642 = v3597;
						var v3643 = v3596;
						if v3605 {
							v3635 = bitcast<f32>(signature_[3u].y);
							v3636 = bitcast<f32>(signature_[3u].x);
							v3637 = bitcast<f32>(signature_[2u].w);
							v3638 = bitcast<f32>(signature_[3u].z);
							v3639 = bitcast<f32>(signature_[3u].w);
							v3640 = bitcast<f32>(signature_[4u].x);
							v3641 = bitcast<f32>(signature_[4u].y);
							v3642 = bitcast<f32>(signature_[4u].z);
							v3643 = bitcast<f32>(signature_[4u].w);
						}
						let v3644 = bitcast<f32>(signature_[5u].w);
						let v3645 = bitcast<f32>(signature_[6u].x);
						let v3646 = bitcast<f32>(signature_[6u].y);
						let v3647 = (bitcast<f32>(signature_[5u].x) - (v3584 * v3644));
						let v3648 = (bitcast<f32>(signature_[5u].y) - (v3584 * v3645));
						let v3649 = (bitcast<f32>(signature_[5u].z) - (v3584 * v3646));
						let v3650 = (v3581 - v3647);
						let v3651 = (v3582 - v3648);
						let v3652 = (v3583 - v3649);
						let v3653 = (((v3637 * v3650) + (v3636 * v3651)) + (v3635 * v3652));
						let v3654 = (((v3638 * v3650) + (v3639 * v3651)) + (v3640 * v3652));
						let v3655 = (((v3641 * v3650) + (v3642 * v3651)) + (v3643 * v3652));
						let v3656 = max((bitcast<f32>(signature_[7u].y) - v3585), 0f);
						let v3657 = max((bitcast<f32>(signature_[7u].z) - v3585), 0f);
						let v3658 = max((bitcast<f32>(signature_[7u].w) - v3585), 0f);
						var v3659 = v3583;
						var v3660 = v3582;
						var v3661 = v3581;
						var v3662 = v3568;
						var v3663 = v3567;
						var v3664 = v3566;
						if ((!(abs(v3655) <= v3658)) | ((!(abs(v3653) <= v3656)) | (!(abs(v3654) <= v3657)))) {
							let v3665 = min(max(v3653, (-v3656)), v3656);
							let v3666 = min(max(v3654, (-v3657)), v3657);
							let v3667 = min(max(v3655, (-v3658)), v3658);
							let v3668 = ((v3641 * v3667) + ((v3637 * v3665) + (v3638 * v3666)));
							let v3669 = ((v3642 * v3667) + ((v3636 * v3665) + (v3639 * v3666)));
							let v3670 = ((v3643 * v3667) + ((v3635 * v3665) + (v3640 * v3666)));
							let v3671 = (v3644 + ((v3593 * v3670) - (v3594 * v3669)));
							let v3672 = (v3645 + ((v3594 * v3668) - (v3592 * v3670)));
							let v3673 = (v3646 + ((v3592 * v3669) - (v3593 * v3668)));
							let v3674 = (v3566 - v3671);
							let v3675 = (v3567 - v3672);
							let v3676 = (v3568 - v3673);
							let v3677 = (select((-0f), 1f, (v3665 == v3653)) * ((v3635 * v3676) + ((v3637 * v3674) + (v3636 * v3675))));
							let v3678 = (select((-0f), 1f, (v3666 == v3654)) * ((v3640 * v3676) + ((v3638 * v3674) + (v3639 * v3675))));
							let v3679 = (select((-0f), 1f, (v3667 == v3655)) * ((v3643 * v3676) + ((v3641 * v3674) + (v3642 * v3675))));
							v3659 = (v3649 + v3670);
							v3660 = (v3648 + v3669);
							v3661 = (v3647 + v3668);
							v3662 = (v3673 + ((v3643 * v3679) + ((v3635 * v3677) + (v3640 * v3678))));
							v3663 = (v3672 + ((v3642 * v3679) + ((v3636 * v3677) + (v3639 * v3678))));
							v3664 = (v3671 + ((v3641 * v3679) + ((v3637 * v3677) + (v3638 * v3678))));
						}
						v3586 = v3659;
						v3587 = v3660;
						v3588 = v3661;
						v3589 = v3662;
						v3590 = v3663;
						v3591 = v3664;
					}
					var v3680 = true;
					if v451 {
						let v3681 = (v3588 - v54);
						let v3682 = (v3587 - v55);
						let v3683 = (v3586 - v56);
						let v3684 = v450 * 2u + v34;
						let v3685 = nearby_[v3684];
						let v3686 = (bitcast<f32>(v3685.y) - sqrt((((v3681 * v3681) + (v3682 * v3682)) + (v3683 * v3683))));
						var v3687 = true;
						if (!(v3686 > (v46 * select(3.2f, 2.5f, (signature_[9u].x == 0u))))) {
							let v3688 = signature_[24u].x;
							let v3689 = u32(atomicAdd(&state_[v33 * 4u + 5u], u32(1u)));
							let v3690 = v3688 * 4u + v3689;
							near_colliders_[v3690] = v34;
							v3687 = false;
						}
						var v3691 = false;
						if v3687 {
							nearby_[v3684].y = bitcast<u32>(v3686);
							v3691 = true;
						}
						v3680 = v3691;
					}
					var v3692 = v3566;
					var v3693 = v3567;
					var v3694 = v3568;
					if v3680 {
						let v3695 = signature_[23u].x;
						let v3696 = v3695 + v34;
						point_[v3696].x = bitcast<u32>(v3588);
						point_[v3696].y = bitcast<u32>(v3587);
						point_[v3696].z = bitcast<u32>(v3586);
						v3692 = v3591;
						v3693 = v3590;
						v3694 = v3589;
					}
					v3562 = min(max(v3694, (-1e+15f)), 1e+15f);
					v3563 = min(max(v3693, (-1e+15f)), 1e+15f);
					v3564 = min(max(v3692, (-1e+15f)), 1e+15f);
				}
				v40 = v61.w;
				v41 = v3562;
				v42 = v3563;
				v43 = v3564;
				v44 = true;
				v45 = false;
			}
			var v3697 = v40;
			var v3698 = v41;
			var v3699 = v42;
			var v3700 = v43;
			var v3701 = v44;
			if v45 {
				var v3702 = u32();
				var v3703 = v44;
				if (signature_[19u].z < 2u) {
					let v3704 = signature_[24u].z;
					let v3705 = v3704 + v34;
					let v3706 = motion_[v3705];
					v3702 = v3706.w;
					v3703 = true;
				}
				v3697 = v3702;
				v3698 = 0f;
				v3699 = 0f;
				v3700 = 0f;
				v3701 = v3703;
			}
			if v3701 {
				let v3707 = signature_[25u].x;
				let v3708 = v3707 + v34;
				motion_next_[v3708] = vec4u(bitcast<u32>(v3700), bitcast<u32>(v3699), bitcast<u32>(v3698), v3697);
			}
		}
	}
}

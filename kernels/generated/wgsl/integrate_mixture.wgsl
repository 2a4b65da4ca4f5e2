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
						let v1968 = signature_[14u].z;
						let v1969 = (v1968 == 0u);
						let v1970 = signature_[13u].x;
						let v1971 = (((signature_[17u].x + 5u) / 6u) << 2u);
						let v1972 = signature_[15u].x;
						let v1973 = (v1968 != 0u);
						let v1974 = signature_[21u].x;
						let v1975 = v1974 + v34 * 2u;
						let v1976 = v450 * 2u + v34;
						let v1977 = signature_[14u].x;
						let v1978 = (0.5f / v46);
						let v1979 = (signature_[13u].y == 0u);
						let v1980 = (0.32f / v1978);
						let v1981 = (v1978 * select(1f, 0.5f, v77));
						let v1982 = select(0.5f, 0.6666667f, v77);
						let v1983 = (signature_[13u].z == 0u);
						let v1984 = (v465 + bitcast<f32>(signature_[1u].y));
						let v1985 = bitcast<f32>(signature_[6u].z);
						let v1986 = bitcast<f32>(signature_[6u].w);
						let v1987 = bitcast<f32>(signature_[7u].x);
						let v1988 = bitcast<f32>(signature_[5u].w);
						let v1989 = bitcast<f32>(signature_[6u].x);
						let v1990 = bitcast<f32>(signature_[6u].y);
						let v1991 = (v54 - (bitcast<f32>(signature_[5u].x) - (v1984 * v1988)));
						let v1992 = (v55 - (bitcast<f32>(signature_[5u].y) - (v1984 * v1989)));
						let v1993 = (v56 - (bitcast<f32>(signature_[5u].z) - (v1984 * v1990)));
						let v1994 = (v1988 + ((v1986 * v1993) - (v1987 * v1992)));
						let v1995 = (v1989 + ((v1987 * v1991) - (v1985 * v1993)));
						let v1996 = (v1990 + ((v1985 * v1992) - (v1986 * v1991)));
						let v1997 = (v707 / v46);
						let v1998 = v84 * 4u + v34;
						var v1999 = v718;
						var v2000 = 0u;
						var v2001 = v1959;
						var v2002 = v1958;
						var v2003 = v1957;
						var v2004 = f32();
						var v2005 = f32();
						var v2006 = f32();
						loop {
							let v2007 = v1999;
							let v2008 = v2000;
							let v2009 = v2001;
							let v2010 = v2002;
							let v2011 = v2003;
							let v2012 = v2008 * 2u;
							let v2013 = stack[v2012 * 4u + 103u];
							let v2014 = bitcast<f32>(v2013);
							let v2015 = stack[v2012 * 4u + 104u];
							let v2016 = bitcast<f32>(v2015);
							let v2017 = stack[v2012 * 4u + 105u];
							let v2018 = bitcast<f32>(v2017);
							let v2019 = stack[v2012 * 4u + 106u];
							let v2020 = bitcast<f32>(v2019);
							let v2021 = stack[v2012 * 4u + 107u];
							let v2022 = bitcast<f32>(v2021);
							let v2023 = stack[v2012 * 4u + 108u];
							let v2024 = stack[v2012 * 4u + 109u];
							let v2025 = min(max(((1.25f - ((v2020 * 0.5f) / v46)) * 1.3333334f), 0f), 1f);
							let v2026 = ((v1963 * ((((v1945 * v2014) + (v1946 * v2016)) + (v1947 * v2018)) * (v710 * (v2025 * ((v2022 * 0.6666666f) * v2025))))) / v1964);
							let v2027 = (v2011 + (v2014 * v2026));
							let v2028 = (v2010 + (v2016 * v2026));
							let v2029 = (v2009 + (v2018 * v2026));
							let v2030 = ((((v1905 * v2014) + (v1904 * v2016)) + (v1903 * v2018)) * ((v1956 * v2022) * v2025));
							let v2031 = local0[v2008 + 3u];
							let v2032 = ((v710 * ((v708 * bitcast<f32>(v2031)) + v2030)) + v2026);
							let v2033 = (v1969 | (v2007 < 2u));
							let v2034 = (!v2033);
							var v2035 = 0f;
							if (!select(v77, true, v2033)) {
								let v2036 = (v2023 != 4294967295u);
								let v2037 = v1970 + v2023 * 27u;
								var v2038 = 0u;
								var v2039 = 0f;
								var v2040 = f32();
								loop {
									let v2041 = v2038;
									let v2042 = v2039;
									let v2043 = v2041 * 2u;
									let v2044 = stack[v2043 * 4u + 103u];
									let v2045 = bitcast<f32>(v2044);
									let v2046 = stack[v2043 * 4u + 104u];
									let v2047 = bitcast<f32>(v2046);
									let v2048 = stack[v2043 * 4u + 105u];
									let v2049 = bitcast<f32>(v2048);
									let v2050 = stack[v2043 * 4u + 108u];
									var v2051 = false;
									if (v2050 != 4294967295u) {
										let v2052 = v1970 + v2050 * 27u;
										let v2053 = colliders_[v2052 + 24u];
										v2051 = (v2053.w != 4294967295u);
									}
									var v2054 = false;
									if v2036 {
										let v2055 = colliders_[v2037 + 24u];
										v2054 = (v2055.w != 4294967295u);
									}
									let v2056 = select(v2042, min((((v2014 * v2045) + (v2016 * v2047)) + (v2018 * v2049)), v2042), (v2051 != v2054));
									let v2057 = (v2041 + 1u);
									if (v2057 == v2007) {
										v2040 = v2056;
										break;
									}
									else {
										v2038 = v2057;
										v2039 = v2056;
										continue;
									}
								}
								var v2058 = 0f;
								if (!(v2040 == 0f)) {
									let v2059 = neighbor_count_[v38];
									let v2060 = (v2059 & 1073741823u);
									var v2061 = 0f;
									var v2062 = 1e-20f;
									if ((v2059 != 4294967295u) & (v2060 != 0u)) {
										var v2063 = 0u;
										var v2064 = 0u;
										var v2065 = 0u;
										var v2066 = 0u;
										var v2067 = 0u;
										var v2068 = 0u;
										var v2069 = 0u;
										var v2070 = 1e-20f;
										var v2071 = 0f;
										var v2072 = f32();
										var v2073 = f32();
										loop {
											let v2074 = v2063;
											let v2075 = v2064;
											let v2076 = v2065;
											let v2077 = v2066;
											let v2078 = v2067;
											let v2079 = v2068;
											let v2080 = v2069;
											let v2081 = v2070;
											let v2082 = v2071;
											let v2083 = (v2080 / 6u);
											var v2084 = v2079;
											var v2085 = v2078;
											var v2086 = v2077;
											var v2087 = v2076;
											var v2088 = v2075;
											var v2089 = v2074;
											if ((v2083 * 4294967290u) == (0u - v2080)) {
												let v2090 = v85 + (v2083 * v90);
												let v2091 = neighbors_[v2090 * 4u];
												let v2092 = neighbors_[v2090 * 4u + 1u];
												let v2093 = neighbors_[v2090 * 4u + 2u];
												let v2094 = neighbors_[v2090 * 4u + 3u];
												var v2095 = 0u;
												if v91 {
													let v2096 = v1998 + ((v2083 + v1971) * v90);
													let v2097 = neighbors_[v2096];
													v2095 = v2097;
												}
												let v2098 = (v2091 & 2097151u);
												let v2099 = (rotate_in(v2092, v2091, 11u) & 2097151u);
												let v2100 = (v2092 >> 10u);
												let v2101 = (v2093 & 2097151u);
												let v2102 = (rotate_in(v2094, v2093, 11u) & 2097151u);
												let v2103 = (v2094 >> 10u);
												var v2104 = v2098;
												var v2105 = v2099;
												var v2106 = v2100;
												var v2107 = v2101;
												var v2108 = v2102;
												var v2109 = v2103;
												if (v2095 != 0u) {
													v2104 = (((v2095 << 21u) & 31457280u) | v2098);
													v2105 = (((v2095 << 17u) & 31457280u) | v2099);
													v2106 = (((v2095 << 13u) & 31457280u) | v2100);
													v2107 = (((v2095 << 9u) & 31457280u) | v2101);
													v2108 = (((v2095 << 5u) & 31457280u) | v2102);
													v2109 = (((v2095 << 1u) & 31457280u) | v2103);
												}
												v2084 = v2104;
												v2085 = v2105;
												v2086 = v2106;
												v2087 = v2107;
												v2088 = v2108;
												v2089 = v2109;
											}
											let v2110 = v67 * 2u + v2084;
											let v2111 = density_state_[v2110];
											let v2112 = v51 + v2084;
											let v2113 = pressure_point_[v2112];
											let v2114 = max(min(bitcast<f32>(v2113.w), bitcast<f32>(v2111.y)), 0f);
											let v2115 = (v2081 + v2114);
											let v2116 = (v2082 + (v2114 * v2114));
											let v2117 = (v2080 + 1u);
											if (v2117 == v2060) {
												v2072 = v2115;
												v2073 = v2116;
												break;
											}
											else {
												v2063 = v34;
												v2064 = v2089;
												v2065 = v2088;
												v2066 = v2087;
												v2067 = v2086;
												v2068 = v2085;
												v2069 = v2117;
												v2070 = v2115;
												v2071 = v2116;
												continue;
											}
										}
										v2061 = v2073;
										v2062 = v2072;
									}
									v2058 = (((min(max((v2040 * (-4f)), 0f), 1f) * 0.95f) * v2061) / v2062);
								}
								v2035 = v2058;
							}
							let v2118 = (v2023 != 4294967295u);
							if (v2118 & (materials_[v66 + 4u].x == 0u)) {
								let v2119 = local1[v2008 + 3u];
								let v2120 = ((v2030 / v1967) + (v1966 * bitcast<f32>(v2119)));
								let v2121 = ((v710 * max(v1965, v2035)) * bitcast<f32>(materials_[v66 + 1u].x));
								let v2122 = (v2025 > 0.5f);
								let v2123 = v1970 + v2023 * 27u;
								let v2124 = colliders_[v2123 + 24u];
								let v2125 = bitcast<f32>(v2124.z);
								if (!(v2125 == 0f)) {
									let v2126 = colliders_[v2123 + 25u];
									if (!(bitcast<f32>(v2126.y) > 0f)) {
										let v2127 = (-v2120);
										let v2128 = (v2014 * v2127);
										let v2129 = (v2016 * v2127);
										let v2130 = (v2018 * v2127);
										let v2131 = colliders_[v2123 + 21u];
										let v2132 = colliders_[v2123 + 22u];
										let v2133 = (v54 - bitcast<f32>(v2131.w));
										let v2134 = (v55 - bitcast<f32>(v2132.x));
										let v2135 = (v56 - bitcast<f32>(v2132.y));
										let v2136 = (1f / v2125);
										let v2137 = (v2136 * ((v2130 * v2134) - (v2129 * v2135)));
										let v2138 = (v2136 * ((v2128 * v2135) - (v2130 * v2133)));
										let v2139 = (v2136 * ((v2129 * v2133) - (v2128 * v2134)));
										let v2140 = v1972 * 2u + v2023 * 31u;
										let v2141 = wide_from_float(min(max((v2128 * 16777216f), (-1e+15f)), 1e+15f));
										let v2142 = u32(atomicAdd(&impulse_sums_[v2140 * 2u + 16u], i32(v2141.x)));
										let v2143 = (u32((v2142 > (v2141.x ^ 4294967295u))) + vec2u(v2141.y >> 0u, 0u).x);
										if (v2143 != 0u) {
											atomicAdd(&impulse_sums_[v2140 * 2u + 17u], i32(v2143));
										}
										let v2144 = wide_from_float(min(max((v2129 * 16777216f), (-1e+15f)), 1e+15f));
										let v2145 = u32(atomicAdd(&impulse_sums_[v2140 * 2u + 18u], i32(v2144.x)));
										let v2146 = (u32((v2145 > (v2144.x ^ 4294967295u))) + vec2u(v2144.y >> 0u, 0u).x);
										if (v2146 != 0u) {
											atomicAdd(&impulse_sums_[v2140 * 2u + 19u], i32(v2146));
										}
										let v2147 = wide_from_float(min(max((v2130 * 16777216f), (-1e+15f)), 1e+15f));
										let v2148 = u32(atomicAdd(&impulse_sums_[v2140 * 2u + 20u], i32(v2147.x)));
										let v2149 = (u32((v2148 > (v2147.x ^ 4294967295u))) + vec2u(v2147.y >> 0u, 0u).x);
										if (v2149 != 0u) {
											atomicAdd(&impulse_sums_[v2140 * 2u + 21u], i32(v2149));
										}
										let v2150 = wide_from_float(min(max((v2137 * 16777216f), (-1e+15f)), 1e+15f));
										let v2151 = u32(atomicAdd(&impulse_sums_[v2140 * 2u + 22u], i32(v2150.x)));
										let v2152 = (u32((v2151 > (v2150.x ^ 4294967295u))) + vec2u(v2150.y >> 0u, 0u).x);
										if (v2152 != 0u) {
											atomicAdd(&impulse_sums_[v2140 * 2u + 23u], i32(v2152));
										}
										let v2153 = wide_from_float(min(max((v2138 * 16777216f), (-1e+15f)), 1e+15f));
										let v2154 = u32(atomicAdd(&impulse_sums_[v2140 * 2u + 24u], i32(v2153.x)));
										let v2155 = (u32((v2154 > (v2153.x ^ 4294967295u))) + vec2u(v2153.y >> 0u, 0u).x);
										if (v2155 != 0u) {
											atomicAdd(&impulse_sums_[v2140 * 2u + 25u], i32(v2155));
										}
										let v2156 = wide_from_float(min(max((v2139 * 16777216f), (-1e+15f)), 1e+15f));
										let v2157 = u32(atomicAdd(&impulse_sums_[v2140 * 2u + 26u], i32(v2156.x)));
										let v2158 = (u32((v2157 > (v2156.x ^ 4294967295u))) + vec2u(v2156.y >> 0u, 0u).x);
										if (v2158 != 0u) {
											atomicAdd(&impulse_sums_[v2140 * 2u + 27u], i32(v2158));
										}
										let v2159 = wide_from_float(min(max((v2120 * 16777216f), (-1e+15f)), 1e+15f));
										let v2160 = u32(atomicAdd(&impulse_sums_[v2140 * 2u + 28u], i32(v2159.x)));
										let v2161 = (u32((v2160 > (v2159.x ^ 4294967295u))) + vec2u(v2159.y >> 0u, 0u).x);
										if (v2161 != 0u) {
											atomicAdd(&impulse_sums_[v2140 * 2u + 29u], i32(v2161));
										}
										let v2162 = wide_from_float(min(max(((v2120 * v2121) * 16777216f), (-1e+15f)), 1e+15f));
										let v2163 = u32(atomicAdd(&impulse_sums_[v2140 * 2u + 30u], i32(v2162.x)));
										let v2164 = (u32((v2163 > (v2162.x ^ 4294967295u))) + vec2u(v2162.y >> 0u, 0u).x);
										if (v2164 != 0u) {
											atomicAdd(&impulse_sums_[v2140 * 2u + 31u], i32(v2164));
										}
										if v2122 {
											atomicMax(&impulse_sums_[v2140 * 2u + 54u], i32(bitcast<u32>((1f / max(v2121, 1e-20f)))));
										}
									}
								}
							}
							if (v1973 & v2118) {
								var v2165 = 0f;
								var v2166 = 0u;
								var v2167 = 0u;
								if v451 {
									let v2168 = nearby_[v1976];
									let v2169 = vec2u(v2168.x, v2168.y).x;
									v2165 = (f32((v2169 >> 16u)) * 1.5259022e-05f);
									v2166 = ((v2169 >> 4u) & 4095u);
									v2167 = v1975;
								}
								let v2170 = (v2014 * v2032);
								let v2171 = (v2016 * v2032);
								let v2172 = (v2018 * v2032);
								let v2173 = bitcast<f32>(materials_[v66 + 1u].x);
								if (!(v2165 == 0f)) {
									let v2174 = contacts_[v2167 + 1u];
									if (v2174.w == ((v2024 << 12u) | v2023)) {
										let v2175 = (v2023 & 4095u);
										let v2176 = (v2173 * (-v2165));
										let v2177 = (v2170 * v2176);
										let v2178 = (v2171 * v2176);
										let v2179 = (v2172 * v2176);
										let v2180 = v1970 + v2175 * 27u;
										let v2181 = colliders_[v2180 + 24u];
										let v2182 = bitcast<f32>(v2181.z);
										if (!(v2182 == 0f)) {
											if (!(((v2179 * v2179) + ((v2177 * v2177) + (v2178 * v2178))) == 0f)) {
												let v2183 = colliders_[v2180 + 21u];
												let v2184 = colliders_[v2180 + 22u];
												let v2185 = (v54 - bitcast<f32>(v2183.w));
												let v2186 = (v55 - bitcast<f32>(v2184.x));
												let v2187 = (v56 - bitcast<f32>(v2184.y));
												let v2188 = (1f / v2182);
												let v2189 = (v2188 * ((v2178 * v2187) - (v2179 * v2186)));
												let v2190 = (v2188 * ((v2179 * v2185) - (v2177 * v2187)));
												let v2191 = (v2188 * ((v2177 * v2186) - (v2178 * v2185)));
												let v2192 = v1972 * 2u + v2175 * 31u;
												let v2193 = wide_from_float(min(max((v2177 * (-16777216f)), (-1e+15f)), 1e+15f));
												let v2194 = u32(atomicAdd(&impulse_sums_[v2192 * 2u], i32(v2193.x)));
												let v2195 = (u32((v2194 > (v2193.x ^ 4294967295u))) + vec2u(v2193.y >> 0u, 0u).x);
												if (v2195 != 0u) {
													atomicAdd(&impulse_sums_[v2192 * 2u + 1u], i32(v2195));
												}
												let v2196 = wide_from_float(min(max((v2178 * (-16777216f)), (-1e+15f)), 1e+15f));
												let v2197 = u32(atomicAdd(&impulse_sums_[v2192 * 2u + 2u], i32(v2196.x)));
												let v2198 = (u32((v2197 > (v2196.x ^ 4294967295u))) + vec2u(v2196.y >> 0u, 0u).x);
												if (v2198 != 0u) {
													atomicAdd(&impulse_sums_[v2192 * 2u + 3u], i32(v2198));
												}
												let v2199 = wide_from_float(min(max((v2179 * (-16777216f)), (-1e+15f)), 1e+15f));
												let v2200 = u32(atomicAdd(&impulse_sums_[v2192 * 2u + 4u], i32(v2199.x)));
												let v2201 = (u32((v2200 > (v2199.x ^ 4294967295u))) + vec2u(v2199.y >> 0u, 0u).x);
												if (v2201 != 0u) {
													atomicAdd(&impulse_sums_[v2192 * 2u + 5u], i32(v2201));
												}
												let v2202 = wide_from_float(min(max((v2189 * 16777216f), (-1e+15f)), 1e+15f));
												let v2203 = u32(atomicAdd(&impulse_sums_[v2192 * 2u + 6u], i32(v2202.x)));
												let v2204 = (u32((v2203 > (v2202.x ^ 4294967295u))) + vec2u(v2202.y >> 0u, 0u).x);
												if (v2204 != 0u) {
													atomicAdd(&impulse_sums_[v2192 * 2u + 7u], i32(v2204));
												}
												let v2205 = wide_from_float(min(max((v2190 * 16777216f), (-1e+15f)), 1e+15f));
												let v2206 = u32(atomicAdd(&impulse_sums_[v2192 * 2u + 8u], i32(v2205.x)));
												let v2207 = (u32((v2206 > (v2205.x ^ 4294967295u))) + vec2u(v2205.y >> 0u, 0u).x);
												if (v2207 != 0u) {
													atomicAdd(&impulse_sums_[v2192 * 2u + 9u], i32(v2207));
												}
												let v2208 = wide_from_float(min(max((v2191 * 16777216f), (-1e+15f)), 1e+15f));
												let v2209 = u32(atomicAdd(&impulse_sums_[v2192 * 2u + 10u], i32(v2208.x)));
												let v2210 = (u32((v2209 > (v2208.x ^ 4294967295u))) + vec2u(v2208.y >> 0u, 0u).x);
												if (v2210 != 0u) {
													atomicAdd(&impulse_sums_[v2192 * 2u + 11u], i32(v2210));
												}
											}
										}
										let v2211 = (v2170 * v2165);
										let v2212 = (v2171 * v2165);
										let v2213 = (v2172 * v2165);
										let v2214 = ((v2213 * v2213) + ((v2211 * v2211) + (v2212 * v2212)));
										if (!(v2214 == 0f)) {
											let v2215 = (v2211 * v2173);
											let v2216 = (v2212 * v2173);
											let v2217 = (v2213 * v2173);
											let v2218 = v1970 + v2166 * 27u;
											let v2219 = colliders_[v2218 + 24u];
											let v2220 = bitcast<f32>(v2219.z);
											if (!(v2220 == 0f)) {
												if (!(((v2217 * v2217) + ((v2215 * v2215) + (v2216 * v2216))) == 0f)) {
													let v2221 = colliders_[v2218 + 21u];
													let v2222 = colliders_[v2218 + 22u];
													let v2223 = (v54 - bitcast<f32>(v2221.w));
													let v2224 = (v55 - bitcast<f32>(v2222.x));
													let v2225 = (v56 - bitcast<f32>(v2222.y));
													let v2226 = (1f / v2220);
													let v2227 = (v2226 * ((v2216 * v2225) - (v2217 * v2224)));
													let v2228 = (v2226 * ((v2217 * v2223) - (v2215 * v2225)));
													let v2229 = (v2226 * ((v2215 * v2224) - (v2216 * v2223)));
													let v2230 = v1972 * 2u + v2166 * 31u;
													let v2231 = wide_from_float(min(max((v2215 * (-16777216f)), (-1e+15f)), 1e+15f));
													let v2232 = u32(atomicAdd(&impulse_sums_[v2230 * 2u], i32(v2231.x)));
													let v2233 = (u32((v2232 > (v2231.x ^ 4294967295u))) + vec2u(v2231.y >> 0u, 0u).x);
													if (v2233 != 0u) {
														atomicAdd(&impulse_sums_[v2230 * 2u + 1u], i32(v2233));
													}
													let v2234 = wide_from_float(min(max((v2216 * (-16777216f)), (-1e+15f)), 1e+15f));
													let v2235 = u32(atomicAdd(&impulse_sums_[v2230 * 2u + 2u], i32(v2234.x)));
													let v2236 = (u32((v2235 > (v2234.x ^ 4294967295u))) + vec2u(v2234.y >> 0u, 0u).x);
													if (v2236 != 0u) {
														atomicAdd(&impulse_sums_[v2230 * 2u + 3u], i32(v2236));
													}
													let v2237 = wide_from_float(min(max((v2217 * (-16777216f)), (-1e+15f)), 1e+15f));
													let v2238 = u32(atomicAdd(&impulse_sums_[v2230 * 2u + 4u], i32(v2237.x)));
													let v2239 = (u32((v2238 > (v2237.x ^ 4294967295u))) + vec2u(v2237.y >> 0u, 0u).x);
													if (v2239 != 0u) {
														atomicAdd(&impulse_sums_[v2230 * 2u + 5u], i32(v2239));
													}
													let v2240 = wide_from_float(min(max((v2227 * 16777216f), (-1e+15f)), 1e+15f));
													let v2241 = u32(atomicAdd(&impulse_sums_[v2230 * 2u + 6u], i32(v2240.x)));
													let v2242 = (u32((v2241 > (v2240.x ^ 4294967295u))) + vec2u(v2240.y >> 0u, 0u).x);
													if (v2242 != 0u) {
														atomicAdd(&impulse_sums_[v2230 * 2u + 7u], i32(v2242));
													}
													let v2243 = wide_from_float(min(max((v2228 * 16777216f), (-1e+15f)), 1e+15f));
													let v2244 = u32(atomicAdd(&impulse_sums_[v2230 * 2u + 8u], i32(v2243.x)));
													let v2245 = (u32((v2244 > (v2243.x ^ 4294967295u))) + vec2u(v2243.y >> 0u, 0u).x);
													if (v2245 != 0u) {
														atomicAdd(&impulse_sums_[v2230 * 2u + 9u], i32(v2245));
													}
													let v2246 = wide_from_float(min(max((v2229 * 16777216f), (-1e+15f)), 1e+15f));
													let v2247 = u32(atomicAdd(&impulse_sums_[v2230 * 2u + 10u], i32(v2246.x)));
													let v2248 = (u32((v2247 > (v2246.x ^ 4294967295u))) + vec2u(v2246.y >> 0u, 0u).x);
													if (v2248 != 0u) {
														atomicAdd(&impulse_sums_[v2230 * 2u + 11u], i32(v2248));
													}
												}
											}
											let v2249 = inverseSqrt((v2214 + 1e-30f));
											let v2250 = colliders_[v2218 + 24u];
											if (v2250.w != 4294967295u) {
												let v2251 = (v2213 * v2249);
												let v2252 = (v2212 * v2249);
												let v2253 = (v2211 * v2249);
												let v2254 = v1977 * 2u + v2250.w * 77u;
												let v2255 = bodies_[v2254 + 4u];
												let v2256 = bodies_[v2254 + 5u];
												let v2257 = (v54 - bitcast<f32>(v2255.y));
												let v2258 = (v55 - bitcast<f32>(v2256.x));
												let v2259 = (v56 - bitcast<f32>(v2256.y));
												let v2260 = ((v2251 * v2258) - (v2252 * v2259));
												let v2261 = ((v2253 * v2259) - (v2251 * v2257));
												let v2262 = ((v2252 * v2257) - (v2253 * v2258));
												let v2263 = bodies_[v2254 + 66u];
												let v2264 = bodies_[v2254 + 67u];
												let v2265 = bodies_[v2254 + 68u];
												let v2266 = bodies_[v2254 + 69u];
												let v2267 = bodies_[v2254 + 70u];
												let v2268 = ((v2260 * (((bitcast<f32>(v2263.y) * v2260) + (v2261 * bitcast<f32>(v2265.x))) + (v2262 * bitcast<f32>(v2266.y)))) + (v2261 * (((bitcast<f32>(v2264.x) * v2260) + (v2261 * bitcast<f32>(v2265.y))) + (v2262 * bitcast<f32>(v2267.x)))));
												let v2269 = v1972 * 2u + v2166 * 31u;
												let v2270 = ((v2173 * (bitcast<f32>(v2263.x) + (v2268 + (v2262 * (((v2260 * bitcast<f32>(v2264.y)) + (v2261 * bitcast<f32>(v2266.x))) + (v2262 * bitcast<f32>(v2267.y))))))) * 16777216f);
												let v2271 = wide_from_float(min(max(v2270, (-1e+15f)), 1e+15f));
												let v2272 = u32(atomicAdd(&impulse_sums_[v2269 * 2u + 12u], i32(v2271.x)));
												let v2273 = (u32((v2272 > (v2271.x ^ 4294967295u))) + vec2u(v2271.y >> 0u, 0u).x);
												if (v2273 != 0u) {
													atomicAdd(&impulse_sums_[v2269 * 2u + 13u], i32(v2273));
												}
											}
										}
									}
								}
							}
							var v2274 = true;
							if (materials_[v66 + 4u].x != 0u) {
								let v2275 = (v2032 * bitcast<f32>(materials_[v66 + 1u].x));
								let v2276 = (v2014 * v2275);
								let v2277 = (v2016 * v2275);
								let v2278 = (v2018 * v2275);
								if (v2023 != 4294967295u) {
									let v2279 = v1970 + v2023 * 27u;
									let v2280 = colliders_[v2279 + 24u];
									let v2281 = bitcast<f32>(v2280.z);
									if (!(v2281 == 0f)) {
										if (!(((v2278 * v2278) + ((v2276 * v2276) + (v2277 * v2277))) == 0f)) {
											let v2282 = colliders_[v2279 + 21u];
											let v2283 = colliders_[v2279 + 22u];
											let v2284 = (v54 - bitcast<f32>(v2282.w));
											let v2285 = (v55 - bitcast<f32>(v2283.x));
											let v2286 = (v56 - bitcast<f32>(v2283.y));
											let v2287 = (1f / v2281);
											let v2288 = (v2287 * ((v2277 * v2286) - (v2278 * v2285)));
											let v2289 = (v2287 * ((v2278 * v2284) - (v2276 * v2286)));
											let v2290 = (v2287 * ((v2276 * v2285) - (v2277 * v2284)));
											let v2291 = v1972 * 2u + v2023 * 31u;
											let v2292 = wide_from_float(min(max((v2276 * (-16777216f)), (-1e+15f)), 1e+15f));
											let v2293 = u32(atomicAdd(&impulse_sums_[v2291 * 2u], i32(v2292.x)));
											let v2294 = (u32((v2293 > (v2292.x ^ 4294967295u))) + vec2u(v2292.y >> 0u, 0u).x);
											if (v2294 != 0u) {
												atomicAdd(&impulse_sums_[v2291 * 2u + 1u], i32(v2294));
											}
											let v2295 = wide_from_float(min(max((v2277 * (-16777216f)), (-1e+15f)), 1e+15f));
											let v2296 = u32(atomicAdd(&impulse_sums_[v2291 * 2u + 2u], i32(v2295.x)));
											let v2297 = (u32((v2296 > (v2295.x ^ 4294967295u))) + vec2u(v2295.y >> 0u, 0u).x);
											if (v2297 != 0u) {
												atomicAdd(&impulse_sums_[v2291 * 2u + 3u], i32(v2297));
											}
											let v2298 = wide_from_float(min(max((v2278 * (-16777216f)), (-1e+15f)), 1e+15f));
											let v2299 = u32(atomicAdd(&impulse_sums_[v2291 * 2u + 4u], i32(v2298.x)));
											let v2300 = (u32((v2299 > (v2298.x ^ 4294967295u))) + vec2u(v2298.y >> 0u, 0u).x);
											if (v2300 != 0u) {
												atomicAdd(&impulse_sums_[v2291 * 2u + 5u], i32(v2300));
											}
											let v2301 = wide_from_float(min(max((v2288 * 16777216f), (-1e+15f)), 1e+15f));
											let v2302 = u32(atomicAdd(&impulse_sums_[v2291 * 2u + 6u], i32(v2301.x)));
											let v2303 = (u32((v2302 > (v2301.x ^ 4294967295u))) + vec2u(v2301.y >> 0u, 0u).x);
											if (v2303 != 0u) {
												atomicAdd(&impulse_sums_[v2291 * 2u + 7u], i32(v2303));
											}
											let v2304 = wide_from_float(min(max((v2289 * 16777216f), (-1e+15f)), 1e+15f));
											let v2305 = u32(atomicAdd(&impulse_sums_[v2291 * 2u + 8u], i32(v2304.x)));
											let v2306 = (u32((v2305 > (v2304.x ^ 4294967295u))) + vec2u(v2304.y >> 0u, 0u).x);
											if (v2306 != 0u) {
												atomicAdd(&impulse_sums_[v2291 * 2u + 9u], i32(v2306));
											}
											let v2307 = wide_from_float(min(max((v2290 * 16777216f), (-1e+15f)), 1e+15f));
											let v2308 = u32(atomicAdd(&impulse_sums_[v2291 * 2u + 10u], i32(v2307.x)));
											let v2309 = (u32((v2308 > (v2307.x ^ 4294967295u))) + vec2u(v2307.y >> 0u, 0u).x);
											if (v2309 != 0u) {
												atomicAdd(&impulse_sums_[v2291 * 2u + 11u], i32(v2309));
											}
										}
									}
								}
								v2274 = false;
							}
							var v2310 = v2029;
							var v2311 = v2028;
							var v2312 = v2027;
							if v2274 {
								if v2034 {
									let v2313 = (max(v2032, (v2022 * (v2025 * (v710 * v2035)))) * bitcast<f32>(materials_[v66 + 1u].x));
									let v2314 = (v2023 == 4294967295u);
									let v2315 = (!v2314);
									let v2316 = stack[102u];
									if (v2316 != 0u) {
										let v2317 = v1970 + v2023 * 27u;
										let v2318 = select(v1979, true, v2314);
										let v2319 = (!v2318);
										let v2320 = v1972 * 2u + v2023 * 31u;
										var v2321 = 0u;
										loop {
											let v2322 = v2321;
											let v2323 = v2322 * 2u;
											let v2324 = stack[v2323 * 4u + 103u];
											let v2325 = bitcast<f32>(v2324);
											let v2326 = stack[v2323 * 4u + 104u];
											let v2327 = bitcast<f32>(v2326);
											let v2328 = stack[v2323 * 4u + 105u];
											let v2329 = bitcast<f32>(v2328);
											let v2330 = stack[v2323 * 4u + 106u];
											let v2331 = bitcast<f32>(v2330);
											let v2332 = stack[v2323 * 4u + 107u];
											let v2333 = bitcast<f32>(v2332);
											let v2334 = stack[v2323 * 4u + 108u];
											if (v2334 != 4294967295u) {
												let v2335 = v1970 + v2334 * 27u;
												let v2336 = colliders_[v2335 + 24u];
												if (v2336.w != 4294967295u) {
													var v2337 = v2318;
													if v2319 {
														let v2338 = colliders_[v2317 + 24u];
														var v2339 = true;
														if (v2338.w != 4294967295u) {
															var v2340 = false;
															if (v2338.w != v2336.w) {
																let v2341 = colliders_[v2317 + 24u];
																let v2342 = colliders_[v2335 + 24u];
																v2340 = (!(bitcast<f32>(v2341.z) <= bitcast<f32>(v2342.z)));
															}
															v2339 = v2340;
														}
														v2337 = v2339;
													}
													if v2337 {
														let v2343 = (((v2014 * v2325) + (v2016 * v2327)) + (v2018 * v2329));
														let v2344 = colliders_[v2335 + 25u];
														let v2345 = bitcast<f32>(v2344.z);
														let v2346 = bitcast<f32>(v2344.w);
														let v2347 = colliders_[v2335 + 26u];
														let v2348 = bitcast<f32>(v2347.x);
														let v2349 = colliders_[v2335 + 21u];
														let v2350 = colliders_[v2335 + 22u];
														let v2351 = colliders_[v2335 + 19u];
														let v2352 = colliders_[v2335 + 20u];
														let v2353 = (bitcast<f32>(v2349.w) + (((v2345 * bitcast<f32>(v2351.z)) + (v2346 * bitcast<f32>(v2352.y))) + (v2348 * bitcast<f32>(v2349.x))));
														let v2354 = (bitcast<f32>(v2350.x) + (((v2345 * bitcast<f32>(v2351.w)) + (v2346 * bitcast<f32>(v2352.z))) + (v2348 * bitcast<f32>(v2349.y))));
														let v2355 = (bitcast<f32>(v2350.y) + (((v2345 * bitcast<f32>(v2352.x)) + (v2346 * bitcast<f32>(v2352.w))) + (v2348 * bitcast<f32>(v2349.z))));
														let v2356 = (v1980 + v2331);
														let v2357 = ((v54 - (v2325 * v2356)) - v2353);
														let v2358 = ((v55 - (v2327 * v2356)) - v2354);
														let v2359 = ((v56 - (v2329 * v2356)) - v2355);
														let v2360 = (min(max(((1.25f - ((v2331 * 0.5f) / v46)) * 1.3333334f), 0f), 1f) * (v2333 * (v1981 * ((((v2325 - (v2014 * v2343)) * v2357) + ((v2327 - (v2016 * v2343)) * v2358)) + ((v2329 - (v2018 * v2343)) * v2359)))));
														let v2361 = (min(max(((1.2f - ((v1978 * (v2020 - (v2331 * v2343))) + select((min(v2343, 0f) * 0.8f), 0f, v77))) * 2.4999998f), 0f), 1f) * v2360);
														if (!(v2361 == 0f)) {
															let v2362 = (v2025 * (v2022 * v2361));
															let v2363 = v1972 * 2u + v2334 * 31u;
															let v2364 = wide_from_float(min(max(((v2014 * v2362) * 16777216f), (-1e+15f)), 1e+15f));
															let v2365 = u32(atomicAdd(&impulse_sums_[v2363 * 2u + 44u], i32(v2364.x)));
															let v2366 = (u32((v2365 > (v2364.x ^ 4294967295u))) + vec2u(v2364.y >> 0u, 0u).x);
															if (v2366 != 0u) {
																atomicAdd(&impulse_sums_[v2363 * 2u + 45u], i32(v2366));
															}
															let v2367 = wide_from_float(min(max(((v2016 * v2362) * 16777216f), (-1e+15f)), 1e+15f));
															let v2368 = u32(atomicAdd(&impulse_sums_[v2363 * 2u + 46u], i32(v2367.x)));
															let v2369 = (u32((v2368 > (v2367.x ^ 4294967295u))) + vec2u(v2367.y >> 0u, 0u).x);
															if (v2369 != 0u) {
																atomicAdd(&impulse_sums_[v2363 * 2u + 47u], i32(v2369));
															}
															let v2370 = wide_from_float(min(max(((v2018 * v2362) * 16777216f), (-1e+15f)), 1e+15f));
															let v2371 = u32(atomicAdd(&impulse_sums_[v2363 * 2u + 48u], i32(v2370.x)));
															let v2372 = (u32((v2371 > (v2370.x ^ 4294967295u))) + vec2u(v2370.y >> 0u, 0u).x);
															if (v2372 != 0u) {
																atomicAdd(&impulse_sums_[v2363 * 2u + 49u], i32(v2372));
															}
															let v2373 = wide_from_float(min(max((v2362 * 16777216f), (-1e+15f)), 1e+15f));
															let v2374 = u32(atomicAdd(&impulse_sums_[v2363 * 2u + 50u], i32(v2373.x)));
															let v2375 = (u32((v2374 > (v2373.x ^ 4294967295u))) + vec2u(v2373.y >> 0u, 0u).x);
															if (v2375 != 0u) {
																atomicAdd(&impulse_sums_[v2363 * 2u + 51u], i32(v2375));
															}
															let v2376 = (v2353 + (v1982 * v2357));
															let v2377 = (v2354 + (v1982 * v2358));
															let v2378 = (v2355 + (v1982 * v2359));
															let v2379 = (v2313 * v2361);
															let v2380 = (v2014 * v2379);
															let v2381 = (v2016 * v2379);
															let v2382 = (v2018 * v2379);
															let v2383 = colliders_[v2335 + 21u];
															let v2384 = colliders_[v2335 + 22u];
															let v2385 = (v2376 - bitcast<f32>(v2383.w));
															let v2386 = (v2377 - bitcast<f32>(v2384.x));
															let v2387 = (v2378 - bitcast<f32>(v2384.y));
															let v2388 = colliders_[v2335 + 24u];
															let v2389 = (1f / bitcast<f32>(v2388.z));
															let v2390 = (v2389 * ((v2382 * v2386) - (v2381 * v2387)));
															let v2391 = (v2389 * ((v2380 * v2387) - (v2382 * v2385)));
															let v2392 = (v2389 * ((v2381 * v2385) - (v2380 * v2386)));
															let v2393 = wide_from_float(min(max((v2380 * 16777216f), (-1e+15f)), 1e+15f));
															let v2394 = u32(atomicAdd(&impulse_sums_[v2363 * 2u + 32u], i32(v2393.x)));
															let v2395 = (u32((v2394 > (v2393.x ^ 4294967295u))) + vec2u(v2393.y >> 0u, 0u).x);
															if (v2395 != 0u) {
																atomicAdd(&impulse_sums_[v2363 * 2u + 33u], i32(v2395));
															}
															let v2396 = wide_from_float(min(max((v2381 * 16777216f), (-1e+15f)), 1e+15f));
															let v2397 = u32(atomicAdd(&impulse_sums_[v2363 * 2u + 34u], i32(v2396.x)));
															let v2398 = (u32((v2397 > (v2396.x ^ 4294967295u))) + vec2u(v2396.y >> 0u, 0u).x);
															if (v2398 != 0u) {
																atomicAdd(&impulse_sums_[v2363 * 2u + 35u], i32(v2398));
															}
															let v2399 = wide_from_float(min(max((v2382 * 16777216f), (-1e+15f)), 1e+15f));
															let v2400 = u32(atomicAdd(&impulse_sums_[v2363 * 2u + 36u], i32(v2399.x)));
															let v2401 = (u32((v2400 > (v2399.x ^ 4294967295u))) + vec2u(v2399.y >> 0u, 0u).x);
															if (v2401 != 0u) {
																atomicAdd(&impulse_sums_[v2363 * 2u + 37u], i32(v2401));
															}
															let v2402 = wide_from_float(min(max((v2390 * 16777216f), (-1e+15f)), 1e+15f));
															let v2403 = u32(atomicAdd(&impulse_sums_[v2363 * 2u + 38u], i32(v2402.x)));
															let v2404 = (u32((v2403 > (v2402.x ^ 4294967295u))) + vec2u(v2402.y >> 0u, 0u).x);
															if (v2404 != 0u) {
																atomicAdd(&impulse_sums_[v2363 * 2u + 39u], i32(v2404));
															}
															let v2405 = wide_from_float(min(max((v2391 * 16777216f), (-1e+15f)), 1e+15f));
															let v2406 = u32(atomicAdd(&impulse_sums_[v2363 * 2u + 40u], i32(v2405.x)));
															let v2407 = (u32((v2406 > (v2405.x ^ 4294967295u))) + vec2u(v2405.y >> 0u, 0u).x);
															if (v2407 != 0u) {
																atomicAdd(&impulse_sums_[v2363 * 2u + 41u], i32(v2407));
															}
															let v2408 = wide_from_float(min(max((v2392 * 16777216f), (-1e+15f)), 1e+15f));
															let v2409 = u32(atomicAdd(&impulse_sums_[v2363 * 2u + 42u], i32(v2408.x)));
															let v2410 = (u32((v2409 > (v2408.x ^ 4294967295u))) + vec2u(v2408.y >> 0u, 0u).x);
															if (v2410 != 0u) {
																atomicAdd(&impulse_sums_[v2363 * 2u + 43u], i32(v2410));
															}
															let v2411 = u32(atomicLoad(&impulse_sums_[v2363 * 2u + 55u]));
															let v2412 = (1f - bitcast<f32>(v2411));
															let v2413 = (v2380 * v2412);
															let v2414 = (v2381 * v2412);
															let v2415 = (v2382 * v2412);
															if v2315 {
																let v2416 = colliders_[v2317 + 24u];
																let v2417 = bitcast<f32>(v2416.z);
																if (!(v2417 == 0f)) {
																	if (!(((v2415 * v2415) + ((v2413 * v2413) + (v2414 * v2414))) == 0f)) {
																		let v2418 = colliders_[v2317 + 21u];
																		let v2419 = colliders_[v2317 + 22u];
																		let v2420 = (v2376 - bitcast<f32>(v2418.w));
																		let v2421 = (v2377 - bitcast<f32>(v2419.x));
																		let v2422 = (v2378 - bitcast<f32>(v2419.y));
																		let v2423 = (1f / v2417);
																		let v2424 = (v2423 * ((v2414 * v2422) - (v2415 * v2421)));
																		let v2425 = (v2423 * ((v2415 * v2420) - (v2413 * v2422)));
																		let v2426 = (v2423 * ((v2413 * v2421) - (v2414 * v2420)));
																		let v2427 = wide_from_float(min(max((v2413 * (-16777216f)), (-1e+15f)), 1e+15f));
																		let v2428 = u32(atomicAdd(&impulse_sums_[v2320 * 2u], i32(v2427.x)));
																		let v2429 = (u32((v2428 > (v2427.x ^ 4294967295u))) + vec2u(v2427.y >> 0u, 0u).x);
																		if (v2429 != 0u) {
																			atomicAdd(&impulse_sums_[v2320 * 2u + 1u], i32(v2429));
																		}
																		let v2430 = wide_from_float(min(max((v2414 * (-16777216f)), (-1e+15f)), 1e+15f));
																		let v2431 = u32(atomicAdd(&impulse_sums_[v2320 * 2u + 2u], i32(v2430.x)));
																		let v2432 = (u32((v2431 > (v2430.x ^ 4294967295u))) + vec2u(v2430.y >> 0u, 0u).x);
																		if (v2432 != 0u) {
																			atomicAdd(&impulse_sums_[v2320 * 2u + 3u], i32(v2432));
																		}
																		let v2433 = wide_from_float(min(max((v2415 * (-16777216f)), (-1e+15f)), 1e+15f));
																		let v2434 = u32(atomicAdd(&impulse_sums_[v2320 * 2u + 4u], i32(v2433.x)));
																		let v2435 = (u32((v2434 > (v2433.x ^ 4294967295u))) + vec2u(v2433.y >> 0u, 0u).x);
																		if (v2435 != 0u) {
																			atomicAdd(&impulse_sums_[v2320 * 2u + 5u], i32(v2435));
																		}
																		let v2436 = wide_from_float(min(max((v2424 * 16777216f), (-1e+15f)), 1e+15f));
																		let v2437 = u32(atomicAdd(&impulse_sums_[v2320 * 2u + 6u], i32(v2436.x)));
																		let v2438 = (u32((v2437 > (v2436.x ^ 4294967295u))) + vec2u(v2436.y >> 0u, 0u).x);
																		if (v2438 != 0u) {
																			atomicAdd(&impulse_sums_[v2320 * 2u + 7u], i32(v2438));
																		}
																		let v2439 = wide_from_float(min(max((v2425 * 16777216f), (-1e+15f)), 1e+15f));
																		let v2440 = u32(atomicAdd(&impulse_sums_[v2320 * 2u + 8u], i32(v2439.x)));
																		let v2441 = (u32((v2440 > (v2439.x ^ 4294967295u))) + vec2u(v2439.y >> 0u, 0u).x);
																		if (v2441 != 0u) {
																			atomicAdd(&impulse_sums_[v2320 * 2u + 9u], i32(v2441));
																		}
																		let v2442 = wide_from_float(min(max((v2426 * 16777216f), (-1e+15f)), 1e+15f));
																		let v2443 = u32(atomicAdd(&impulse_sums_[v2320 * 2u + 10u], i32(v2442.x)));
																		let v2444 = (u32((v2443 > (v2442.x ^ 4294967295u))) + vec2u(v2442.y >> 0u, 0u).x);
																		if (v2444 != 0u) {
																			atomicAdd(&impulse_sums_[v2320 * 2u + 11u], i32(v2444));
																		}
																	}
																}
															}
														}
													}
												}
											}
											let v2445 = (v2322 + 1u);
											let v2446 = stack[102u];
											if (v2445 >= v2446) {
												break;
											}
											else {
												v2321 = v2445;
												continue;
											}
										}
									}
								}
								let v2447 = (v2023 == 4294967295u);
								let v2448 = (!v2447);
								var v2449 = v1996;
								var v2450 = v1995;
								var v2451 = v1994;
								if (!select(v2447, true, v1983)) {
									let v2452 = v1970 + (v2023 & 4095u) * 27u;
									let v2453 = colliders_[v2452 + 22u];
									let v2454 = colliders_[v2452 + 23u];
									let v2455 = bitcast<f32>(v2454.y);
									let v2456 = bitcast<f32>(v2454.z);
									let v2457 = bitcast<f32>(v2454.w);
									let v2458 = colliders_[v2452 + 21u];
									let v2459 = (v54 - bitcast<f32>(v2458.w));
									let v2460 = (v55 - bitcast<f32>(v2453.x));
									let v2461 = (v56 - bitcast<f32>(v2453.y));
									let v2462 = (bitcast<f32>(v2453.z) + ((v2456 * v2461) - (v2457 * v2460)));
									let v2463 = (bitcast<f32>(v2453.w) + ((v2457 * v2459) - (v2455 * v2461)));
									let v2464 = (bitcast<f32>(v2454.x) + ((v2455 * v2460) - (v2456 * v2459)));
									let v2465 = colliders_[v2452 + 2u];
									var v2466 = 0f;
									var v2467 = 0f;
									var v2468 = 0f;
									if (!(bitcast<f32>(v2465.z) == 0f)) {
										let v2469 = colliders_[v2452 + 19u];
										let v2470 = bitcast<f32>(v2469.z);
										let v2471 = bitcast<f32>(v2469.w);
										let v2472 = colliders_[v2452 + 20u];
										let v2473 = bitcast<f32>(v2472.x);
										let v2474 = (((v2459 * v2470) + (v2460 * v2471)) + (v2461 * v2473));
										let v2475 = bitcast<f32>(v2472.y);
										let v2476 = bitcast<f32>(v2472.z);
										let v2477 = bitcast<f32>(v2472.w);
										let v2478 = (((v2459 * v2475) + (v2460 * v2476)) + (v2461 * v2477));
										let v2479 = colliders_[v2452 + 21u];
										let v2480 = bitcast<f32>(v2479.x);
										let v2481 = bitcast<f32>(v2479.y);
										let v2482 = bitcast<f32>(v2479.z);
										let v2483 = (((v2459 * v2480) + (v2460 * v2481)) + (v2461 * v2482));
										let v2484 = colliders_[v2452 + 2u];
										let v2485 = bitcast<f32>(v2484.w);
										let v2486 = colliders_[v2452];
										let v2487 = ((((v2024 << 12u) | v2023) >> 12u) * 3u);
										let v2488 = v2486.z + v2487;
										let v2489 = pool_[v2488];
										let v2490 = bitcast<f32>(v2489.x);
										let v2491 = bitcast<f32>(v2489.y);
										let v2492 = bitcast<f32>(v2489.z);
										let v2493 = pool_[v2488 + 1u];
										let v2494 = bitcast<f32>(v2493.x);
										let v2495 = bitcast<f32>(v2493.y);
										let v2496 = bitcast<f32>(v2493.z);
										let v2497 = pool_[v2488 + 2u];
										let v2498 = bitcast<f32>(v2497.x);
										let v2499 = bitcast<f32>(v2497.y);
										let v2500 = bitcast<f32>(v2497.z);
										var v2501 = v2490;
										var v2502 = v2491;
										var v2503 = v2492;
										var v2504 = v2494;
										var v2505 = v2495;
										var v2506 = v2496;
										var v2507 = v2498;
										var v2508 = v2499;
										var v2509 = v2500;
										if (!(v2485 == 0f)) {
											let v2510 = colliders_[v2452 + 2u];
											let v2511 = v2510.x + v2487;
											let v2512 = pool_[v2511];
											let v2513 = pool_[v2511 + 1u];
											let v2514 = pool_[v2511 + 2u];
											v2501 = (v2490 - (v2485 * bitcast<f32>(v2512.x)));
											v2502 = (v2491 - (v2485 * bitcast<f32>(v2512.y)));
											v2503 = (v2492 - (v2485 * bitcast<f32>(v2512.z)));
											v2504 = (v2494 - (v2485 * bitcast<f32>(v2513.x)));
											v2505 = (v2495 - (v2485 * bitcast<f32>(v2513.y)));
											v2506 = (v2496 - (v2485 * bitcast<f32>(v2513.z)));
											v2507 = (v2498 - (v2485 * bitcast<f32>(v2514.x)));
											v2508 = (v2499 - (v2485 * bitcast<f32>(v2514.y)));
											v2509 = (v2500 - (v2485 * bitcast<f32>(v2514.z)));
										}
										let v2515 = colliders_[v2452 + 7u];
										let v2516 = colliders_[v2452 + 8u];
										let v2517 = colliders_[v2452 + 9u];
										let v2518 = (((v2474 * bitcast<f32>(v2515.y)) + (v2478 * bitcast<f32>(v2516.x))) + (v2483 * bitcast<f32>(v2516.w)));
										let v2519 = (((v2474 * bitcast<f32>(v2515.z)) + (v2478 * bitcast<f32>(v2516.y))) + (v2483 * bitcast<f32>(v2517.x)));
										let v2520 = (((v2474 * bitcast<f32>(v2515.w)) + (v2478 * bitcast<f32>(v2516.z))) + (v2483 * bitcast<f32>(v2517.y)));
										let v2521 = (v2504 - v2501);
										let v2522 = (v2505 - v2502);
										let v2523 = (v2506 - v2503);
										let v2524 = (v2507 - v2501);
										let v2525 = (v2508 - v2502);
										let v2526 = (v2509 - v2503);
										let v2527 = ((v2522 * v2526) - (v2523 * v2525));
										let v2528 = ((v2523 * v2524) - (v2521 * v2526));
										let v2529 = ((v2521 * v2525) - (v2522 * v2524));
										let v2530 = (v2501 - v2518);
										let v2531 = (v2502 - v2519);
										let v2532 = (v2503 - v2520);
										let v2533 = (v2504 - v2518);
										let v2534 = (v2505 - v2519);
										let v2535 = (v2506 - v2520);
										let v2536 = (v2507 - v2518);
										let v2537 = (v2508 - v2519);
										let v2538 = (v2509 - v2520);
										let v2539 = max(((v2529 * ((v2533 * v2537) - (v2536 * v2534))) + ((v2527 * ((v2534 * v2538) - (v2537 * v2535))) + (v2528 * ((v2536 * v2535) - (v2533 * v2538))))), 1e-30f);
										let v2540 = max(((v2529 * ((v2536 * v2531) - (v2530 * v2537))) + ((v2527 * ((v2537 * v2532) - (v2531 * v2538))) + (v2528 * ((v2530 * v2538) - (v2536 * v2532))))), 1e-30f);
										let v2541 = max(((v2529 * ((v2530 * v2534) - (v2533 * v2531))) + ((v2527 * ((v2531 * v2535) - (v2534 * v2532))) + (v2528 * ((v2533 * v2532) - (v2530 * v2535))))), 1e-30f);
										let v2542 = (1f / (v2541 + (v2539 + v2540)));
										let v2543 = (v2539 * v2542);
										let v2544 = (v2540 * v2542);
										let v2545 = (v2541 * v2542);
										let v2546 = colliders_[v2452 + 2u];
										let v2547 = v2546.x + v2487;
										let v2548 = pool_[v2547];
										let v2549 = pool_[v2547 + 1u];
										let v2550 = pool_[v2547 + 2u];
										let v2551 = ((bitcast<f32>(v2550.x) * v2545) + ((bitcast<f32>(v2548.x) * v2543) + (bitcast<f32>(v2549.x) * v2544)));
										let v2552 = ((bitcast<f32>(v2550.y) * v2545) + ((bitcast<f32>(v2548.y) * v2543) + (bitcast<f32>(v2549.y) * v2544)));
										let v2553 = ((bitcast<f32>(v2550.z) * v2545) + ((bitcast<f32>(v2548.z) * v2543) + (bitcast<f32>(v2549.z) * v2544)));
										let v2554 = colliders_[v2452 + 5u];
										let v2555 = colliders_[v2452 + 6u];
										let v2556 = (((bitcast<f32>(v2554.x) * v2551) + (bitcast<f32>(v2554.w) * v2552)) + (v2553 * bitcast<f32>(v2555.z)));
										let v2557 = (((bitcast<f32>(v2554.y) * v2551) + (bitcast<f32>(v2555.x) * v2552)) + (v2553 * bitcast<f32>(v2555.w)));
										let v2558 = (((bitcast<f32>(v2554.z) * v2551) + (bitcast<f32>(v2555.y) * v2552)) + (v2553 * bitcast<f32>(v2515.x)));
										v2466 = (((v2473 * v2556) + (v2477 * v2557)) + (v2482 * v2558));
										v2467 = (((v2471 * v2556) + (v2476 * v2557)) + (v2481 * v2558));
										v2468 = (((v2470 * v2556) + (v2475 * v2557)) + (v2480 * v2558));
									}
									v2449 = (v2464 + v2466);
									v2450 = (v2463 + v2467);
									v2451 = (v2462 + v2468);
								}
								let v2559 = (v62 - v2451);
								let v2560 = (v63 - v2450);
								let v2561 = (v64 - v2449);
								var v2562 = (-1f);
								if v2448 {
									let v2563 = v1970 + v2023 * 27u;
									let v2564 = colliders_[v2563 + 24u];
									v2562 = bitcast<f32>(v2564.x);
								}
								let v2565 = (((v2014 * v2559) + (v2016 * v2560)) + (v2018 * v2561));
								var v2566 = f32();
								var v2567 = f32();
								var v2568 = f32();
								var v2569 = true;
								if (!(v2562 < 0f)) {
									let v2570 = ((v2559 - (v2014 * v2565)) * 0.3f);
									let v2571 = ((v2560 - (v2016 * v2565)) * 0.3f);
									let v2572 = ((v2561 - (v2018 * v2565)) * 0.3f);
									let v2573 = (max(v2032, 0f) * v2562);
									let v2574 = ((v2572 * v2572) + ((v2570 * v2570) + (v2571 * v2571)));
									var v2575 = v2572;
									var v2576 = v2571;
									var v2577 = v2570;
									if (v2574 > (v2573 * v2573)) {
										let v2578 = (v2573 * inverseSqrt(v2574));
										v2575 = (v2572 * v2578);
										v2576 = (v2571 * v2578);
										v2577 = (v2570 * v2578);
									}
									v2566 = v2575;
									v2567 = v2576;
									v2568 = v2577;
									v2569 = false;
								}
								var v2579 = v2568;
								var v2580 = v2567;
								var v2581 = v2566;
								if v2569 {
									let v2582 = min(((v465 * ((v2022 * v2025) * (v1997 + (sqrt((((v2559 * v2559) + (v2560 * v2560)) + (v2561 * v2561))) * 0.003f)))) / v47), 0.3f);
									v2579 = (v2559 * v2582);
									v2580 = (v2560 * v2582);
									v2581 = (v2561 * v2582);
								}
								var v2583 = 0f;
								if v2448 {
									let v2584 = v1970 + v2023 * 27u;
									let v2585 = colliders_[v2584 + 24u];
									v2583 = select(v2025, 0f, (v2585.w == 4294967295u));
								}
								let v2586 = (v2565 * (v2583 * (-0.02f)));
								let v2587 = ((v2014 * v2586) - v2579);
								let v2588 = ((v2016 * v2586) - v2580);
								let v2589 = ((v2018 * v2586) - v2581);
								let v2590 = (v2027 + v2587);
								let v2591 = (v2028 + v2588);
								let v2592 = (v2029 + v2589);
								let v2593 = bitcast<f32>(materials_[v66 + 1u].x);
								let v2594 = (v2593 * ((v2014 * v2032) + v2587));
								let v2595 = (v2593 * ((v2016 * v2032) + v2588));
								let v2596 = (v2593 * ((v2018 * v2032) + v2589));
								if v2448 {
									let v2597 = v1970 + v2023 * 27u;
									let v2598 = colliders_[v2597 + 24u];
									let v2599 = bitcast<f32>(v2598.z);
									if (!(v2599 == 0f)) {
										if (!(((v2596 * v2596) + ((v2594 * v2594) + (v2595 * v2595))) == 0f)) {
											let v2600 = colliders_[v2597 + 21u];
											let v2601 = colliders_[v2597 + 22u];
											let v2602 = (v54 - bitcast<f32>(v2600.w));
											let v2603 = (v55 - bitcast<f32>(v2601.x));
											let v2604 = (v56 - bitcast<f32>(v2601.y));
											let v2605 = (1f / v2599);
											let v2606 = (v2605 * ((v2595 * v2604) - (v2596 * v2603)));
											let v2607 = (v2605 * ((v2596 * v2602) - (v2594 * v2604)));
											let v2608 = (v2605 * ((v2594 * v2603) - (v2595 * v2602)));
											let v2609 = v1972 * 2u + v2023 * 31u;
											let v2610 = wide_from_float(min(max((v2594 * (-16777216f)), (-1e+15f)), 1e+15f));
											let v2611 = u32(atomicAdd(&impulse_sums_[v2609 * 2u], i32(v2610.x)));
											let v2612 = (u32((v2611 > (v2610.x ^ 4294967295u))) + vec2u(v2610.y >> 0u, 0u).x);
											if (v2612 != 0u) {
												atomicAdd(&impulse_sums_[v2609 * 2u + 1u], i32(v2612));
											}
											let v2613 = wide_from_float(min(max((v2595 * (-16777216f)), (-1e+15f)), 1e+15f));
											let v2614 = u32(atomicAdd(&impulse_sums_[v2609 * 2u + 2u], i32(v2613.x)));
											let v2615 = (u32((v2614 > (v2613.x ^ 4294967295u))) + vec2u(v2613.y >> 0u, 0u).x);
											if (v2615 != 0u) {
												atomicAdd(&impulse_sums_[v2609 * 2u + 3u], i32(v2615));
											}
											let v2616 = wide_from_float(min(max((v2596 * (-16777216f)), (-1e+15f)), 1e+15f));
											let v2617 = u32(atomicAdd(&impulse_sums_[v2609 * 2u + 4u], i32(v2616.x)));
											let v2618 = (u32((v2617 > (v2616.x ^ 4294967295u))) + vec2u(v2616.y >> 0u, 0u).x);
											if (v2618 != 0u) {
												atomicAdd(&impulse_sums_[v2609 * 2u + 5u], i32(v2618));
											}
											let v2619 = wide_from_float(min(max((v2606 * 16777216f), (-1e+15f)), 1e+15f));
											let v2620 = u32(atomicAdd(&impulse_sums_[v2609 * 2u + 6u], i32(v2619.x)));
											let v2621 = (u32((v2620 > (v2619.x ^ 4294967295u))) + vec2u(v2619.y >> 0u, 0u).x);
											if (v2621 != 0u) {
												atomicAdd(&impulse_sums_[v2609 * 2u + 7u], i32(v2621));
											}
											let v2622 = wide_from_float(min(max((v2607 * 16777216f), (-1e+15f)), 1e+15f));
											let v2623 = u32(atomicAdd(&impulse_sums_[v2609 * 2u + 8u], i32(v2622.x)));
											let v2624 = (u32((v2623 > (v2622.x ^ 4294967295u))) + vec2u(v2622.y >> 0u, 0u).x);
											if (v2624 != 0u) {
												atomicAdd(&impulse_sums_[v2609 * 2u + 9u], i32(v2624));
											}
											let v2625 = wide_from_float(min(max((v2608 * 16777216f), (-1e+15f)), 1e+15f));
											let v2626 = u32(atomicAdd(&impulse_sums_[v2609 * 2u + 10u], i32(v2625.x)));
											let v2627 = (u32((v2626 > (v2625.x ^ 4294967295u))) + vec2u(v2625.y >> 0u, 0u).x);
											if (v2627 != 0u) {
												atomicAdd(&impulse_sums_[v2609 * 2u + 11u], i32(v2627));
											}
										}
									}
								}
								if (v2583 > 0f) {
									let v2628 = (v2583 * bitcast<f32>(materials_[v66 + 1u].x));
									let v2629 = v1970 + v2023 * 27u;
									let v2630 = colliders_[v2629 + 24u];
									if (v2630.w != 4294967295u) {
										let v2631 = v1977 * 2u + v2630.w * 77u;
										let v2632 = bodies_[v2631 + 4u];
										let v2633 = bodies_[v2631 + 5u];
										let v2634 = (v54 - bitcast<f32>(v2632.y));
										let v2635 = (v55 - bitcast<f32>(v2633.x));
										let v2636 = (v56 - bitcast<f32>(v2633.y));
										let v2637 = ((v2018 * v2635) - (v2016 * v2636));
										let v2638 = ((v2014 * v2636) - (v2018 * v2634));
										let v2639 = ((v2016 * v2634) - (v2014 * v2635));
										let v2640 = bodies_[v2631 + 66u];
										let v2641 = bodies_[v2631 + 67u];
										let v2642 = bodies_[v2631 + 68u];
										let v2643 = bodies_[v2631 + 69u];
										let v2644 = bodies_[v2631 + 70u];
										let v2645 = ((v2637 * (((bitcast<f32>(v2640.y) * v2637) + (v2638 * bitcast<f32>(v2642.x))) + (v2639 * bitcast<f32>(v2643.y)))) + (v2638 * (((bitcast<f32>(v2641.x) * v2637) + (v2638 * bitcast<f32>(v2642.y))) + (v2639 * bitcast<f32>(v2644.x)))));
										let v2646 = v1972 * 2u + v2023 * 31u;
										let v2647 = ((v2628 * (bitcast<f32>(v2640.x) + (v2645 + (v2639 * (((v2637 * bitcast<f32>(v2641.y)) + (v2638 * bitcast<f32>(v2643.x))) + (v2639 * bitcast<f32>(v2644.y))))))) * 16777216f);
										let v2648 = wide_from_float(min(max(v2647, (-1e+15f)), 1e+15f));
										let v2649 = u32(atomicAdd(&impulse_sums_[v2646 * 2u + 12u], i32(v2648.x)));
										let v2650 = (u32((v2649 > (v2648.x ^ 4294967295u))) + vec2u(v2648.y >> 0u, 0u).x);
										if (v2650 != 0u) {
											atomicAdd(&impulse_sums_[v2646 * 2u + 13u], i32(v2650));
										}
										let v2651 = wide_from_float(min(max((v2628 * 16777216f), (-1e+15f)), 1e+15f));
										let v2652 = u32(atomicAdd(&impulse_sums_[v2646 * 2u + 14u], i32(v2651.x)));
										let v2653 = (u32((v2652 > (v2651.x ^ 4294967295u))) + vec2u(v2651.y >> 0u, 0u).x);
										if (v2653 != 0u) {
											atomicAdd(&impulse_sums_[v2646 * 2u + 15u], i32(v2653));
										}
									}
								}
								v2310 = v2592;
								v2311 = v2591;
								v2312 = v2590;
							}
							let v2654 = (v2008 + 1u);
							let v2655 = stack[102u];
							if (v2654 >= v2655) {
								v2004 = v2310;
								v2005 = v2311;
								v2006 = v2312;
								break;
							}
							else {
								v1999 = v2655;
								v2000 = v2654;
								v2001 = v2310;
								v2002 = v2311;
								v2003 = v2312;
								continue;
							}
						}
						v1960 = v2004;
						v1961 = v2005;
						v1962 = v2006;
					}
					let v2656 = (v62 + (v470 + v1962));
					let v2657 = (v63 + (v471 + v1961));
					let v2658 = (v64 + (v472 + v1960));
					var v2659 = v2658;
					var v2660 = v2657;
					var v2661 = v2656;
					if (!select(v381, true, v578)) {
						let v2662 = contacts_[v454 + 1u];
						let v2663 = bitcast<f32>(v2662.x);
						let v2664 = bitcast<f32>(v2662.y);
						let v2665 = bitcast<f32>(v2662.z);
						let v2666 = contacts_[v454];
						let v2667 = (((v2663 * bitcast<f32>(v2666.x)) + (v2664 * bitcast<f32>(v2666.y))) + (v2665 * bitcast<f32>(v2666.z)));
						var v2668 = v2656;
						var v2669 = v2657;
						var v2670 = v2658;
						if (v2667 < 0f) {
							let v2671 = (((v2663 * v2663) + (v2664 * v2664)) + (v2665 * v2665));
							var v2672 = v2658;
							var v2673 = v2657;
							var v2674 = v2656;
							if ((v2667 * v2667) > (v2671 * 0.85f)) {
								let v2675 = bitcast<f32>(materials_[v66 + 1u].x);
								let v2676 = (min(max((((v47 * v2671) + (-0.85f)) * 3f), 0f), 1f) * 0.4f);
								let v2677 = contacts_[v454 + 1u];
								let v2678 = (v2677.w & 4095u);
								let v2679 = signature_[13u].x;
								let v2680 = v2679 + v2678 * 27u;
								let v2681 = colliders_[v2680 + 22u];
								let v2682 = colliders_[v2680 + 23u];
								let v2683 = bitcast<f32>(v2682.y);
								let v2684 = bitcast<f32>(v2682.z);
								let v2685 = bitcast<f32>(v2682.w);
								let v2686 = colliders_[v2680 + 21u];
								let v2687 = (v54 - bitcast<f32>(v2686.w));
								let v2688 = (v55 - bitcast<f32>(v2681.x));
								let v2689 = (v56 - bitcast<f32>(v2681.y));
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
									let v2715 = ((v2677.w >> 12u) * 3u);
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
								let v2787 = (v2676 * ((v2690 + v2696) - v2656));
								let v2788 = (v2676 * ((v2691 + v2695) - v2657));
								let v2789 = (v2676 * ((v2692 + v2694) - v2658));
								let v2790 = (v2675 * v2787);
								let v2791 = (v2675 * v2788);
								let v2792 = (v2675 * v2789);
								let v2793 = colliders_[v2680 + 24u];
								let v2794 = bitcast<f32>(v2793.z);
								if (!(v2794 == 0f)) {
									if (!((((v2790 * v2790) + (v2791 * v2791)) + (v2792 * v2792)) == 0f)) {
										let v2795 = (1f / v2794);
										let v2796 = (v2795 * ((v2689 * v2791) - (v2688 * v2792)));
										let v2797 = (v2795 * ((v2687 * v2792) - (v2689 * v2790)));
										let v2798 = (v2795 * ((v2688 * v2790) - (v2687 * v2791)));
										let v2799 = signature_[15u].x;
										let v2800 = v2799 * 2u + v2678 * 31u;
										let v2801 = wide_from_float(min(max((v2790 * (-16777216f)), (-1e+15f)), 1e+15f));
										let v2802 = u32(atomicAdd(&impulse_sums_[v2800 * 2u], i32(v2801.x)));
										let v2803 = (u32((v2802 > (v2801.x ^ 4294967295u))) + vec2u(v2801.y >> 0u, 0u).x);
										if (v2803 != 0u) {
											atomicAdd(&impulse_sums_[v2800 * 2u + 1u], i32(v2803));
										}
										let v2804 = wide_from_float(min(max((v2791 * (-16777216f)), (-1e+15f)), 1e+15f));
										let v2805 = u32(atomicAdd(&impulse_sums_[v2800 * 2u + 2u], i32(v2804.x)));
										let v2806 = (u32((v2805 > (v2804.x ^ 4294967295u))) + vec2u(v2804.y >> 0u, 0u).x);
										if (v2806 != 0u) {
											atomicAdd(&impulse_sums_[v2800 * 2u + 3u], i32(v2806));
										}
										let v2807 = wide_from_float(min(max((v2792 * (-16777216f)), (-1e+15f)), 1e+15f));
										let v2808 = u32(atomicAdd(&impulse_sums_[v2800 * 2u + 4u], i32(v2807.x)));
										let v2809 = (u32((v2808 > (v2807.x ^ 4294967295u))) + vec2u(v2807.y >> 0u, 0u).x);
										if (v2809 != 0u) {
											atomicAdd(&impulse_sums_[v2800 * 2u + 5u], i32(v2809));
										}
										let v2810 = wide_from_float(min(max((v2796 * 16777216f), (-1e+15f)), 1e+15f));
										let v2811 = u32(atomicAdd(&impulse_sums_[v2800 * 2u + 6u], i32(v2810.x)));
										let v2812 = (u32((v2811 > (v2810.x ^ 4294967295u))) + vec2u(v2810.y >> 0u, 0u).x);
										if (v2812 != 0u) {
											atomicAdd(&impulse_sums_[v2800 * 2u + 7u], i32(v2812));
										}
										let v2813 = wide_from_float(min(max((v2797 * 16777216f), (-1e+15f)), 1e+15f));
										let v2814 = u32(atomicAdd(&impulse_sums_[v2800 * 2u + 8u], i32(v2813.x)));
										let v2815 = (u32((v2814 > (v2813.x ^ 4294967295u))) + vec2u(v2813.y >> 0u, 0u).x);
										if (v2815 != 0u) {
											atomicAdd(&impulse_sums_[v2800 * 2u + 9u], i32(v2815));
										}
										let v2816 = wide_from_float(min(max((v2798 * 16777216f), (-1e+15f)), 1e+15f));
										let v2817 = u32(atomicAdd(&impulse_sums_[v2800 * 2u + 10u], i32(v2816.x)));
										let v2818 = (u32((v2817 > (v2816.x ^ 4294967295u))) + vec2u(v2816.y >> 0u, 0u).x);
										if (v2818 != 0u) {
											atomicAdd(&impulse_sums_[v2800 * 2u + 11u], i32(v2818));
										}
									}
								}
								v2672 = (v2658 + v2789);
								v2673 = (v2657 + v2788);
								v2674 = (v2656 + v2787);
							}
							v2668 = v2674;
							v2669 = v2673;
							v2670 = v2672;
						}
						let v2819 = stack[102u];
						var v2820 = v2670;
						var v2821 = v2669;
						var v2822 = v2668;
						if (v2819 > 1u) {
							let v2823 = (v46 * 2.4f);
							let v2824 = stack[109u];
							let v2825 = ((v2824 & 2097152u) != 0u);
							var v2826 = 1u;
							var v2827 = false;
							var v2828 = bool();
							loop {
								let v2829 = v2826;
								let v2830 = v2827;
								let v2831 = v2829 * 2u;
								let v2832 = stack[v2831 * 4u + 103u];
								let v2833 = bitcast<f32>(v2832);
								let v2834 = stack[v2831 * 4u + 104u];
								let v2835 = bitcast<f32>(v2834);
								let v2836 = stack[v2831 * 4u + 105u];
								let v2837 = bitcast<f32>(v2836);
								let v2838 = stack[v2831 * 4u + 109u];
								let v2839 = ((v2838 & 2097152u) == 0u);
								let v2840 = stack[v2831 * 4u + 108u];
								let v2841 = ((v2838 & 1048576u) != 0u);
								var v2842 = 0u;
								var v2843 = v2830;
								var v2844 = bool();
								loop {
									let v2845 = v2842;
									let v2846 = v2843;
									let v2847 = v2845 * 2u;
									let v2848 = stack[v2847 * 4u + 103u];
									let v2849 = stack[v2847 * 4u + 104u];
									let v2850 = stack[v2847 * 4u + 105u];
									let v2851 = (((v2833 * bitcast<f32>(v2848)) + (v2835 * bitcast<f32>(v2849))) + (v2837 * bitcast<f32>(v2850)));
									var v2852 = true;
									if (v2851 <= (-0.999f)) {
										let v2853 = stack[v2831 * 4u + 106u];
										let v2854 = stack[v2847 * 4u + 106u];
										v2852 = (!((bitcast<f32>(v2853) + bitcast<f32>(v2854)) > v2823));
									}
									var v2855 = true;
									if v2839 {
										let v2856 = stack[v2847 * 4u + 109u];
										v2855 = select(v2825, true, ((v2856 & 2097152u) != 0u));
									}
									let v2857 = stack[v2847 * 4u + 108u];
									var v2858 = false;
									if (!((v2840 == v2857) & v2855)) {
										let v2859 = ((v2851 > 0.95f) & (v2840 != v2857));
										var v2860 = (!v2859);
										if (!select(v2841, true, v2859)) {
											let v2861 = stack[v2847 * 4u + 109u];
											v2860 = select(((abs(v2851) > 0.1f) & v2852), true, ((v2861 & 1048576u) != 0u));
										}
										v2858 = v2860;
									}
									let v2862 = (v2846 | v2858);
									let v2863 = (v2845 + 1u);
									if (v2863 == v2829) {
										v2844 = v2862;
										break;
									}
									else {
										v2842 = v2863;
										v2843 = v2862;
										continue;
									}
								}
								let v2864 = (v2829 + 1u);
								if (v2864 == v2819) {
									v2828 = v2844;
									break;
								}
								else {
									v2826 = v2864;
									v2827 = v2844;
									continue;
								}
							}
							var v2865 = v2670;
							var v2866 = v2669;
							var v2867 = v2668;
							if v2828 {
								let v2868 = bitcast<f32>(materials_[v66 + 1u].x);
								let v2869 = (signature_[13u].z == 0u);
								var v2870 = f32();
								var v2871 = f32();
								var v2872 = f32();
								var v2873 = f32();
								var v2874 = f32();
								var v2875 = f32();
								var v2876 = v2869;
								if (!v2869) {
									let v2877 = stack[108u];
									var v2878 = f32();
									var v2879 = f32();
									var v2880 = f32();
									var v2881 = f32();
									var v2882 = f32();
									var v2883 = f32();
									var v2884 = true;
									if (v2877 != 4294967295u) {
										let v2885 = signature_[13u].x;
										let v2886 = v2885 + (v2877 & 4095u) * 27u;
										let v2887 = colliders_[v2886 + 22u];
										let v2888 = colliders_[v2886 + 23u];
										let v2889 = bitcast<f32>(v2888.y);
										let v2890 = bitcast<f32>(v2888.z);
										let v2891 = bitcast<f32>(v2888.w);
										let v2892 = colliders_[v2886 + 21u];
										let v2893 = (v54 - bitcast<f32>(v2892.w));
										let v2894 = (v55 - bitcast<f32>(v2887.x));
										let v2895 = (v56 - bitcast<f32>(v2887.y));
										let v2896 = (bitcast<f32>(v2887.z) + ((v2890 * v2895) - (v2891 * v2894)));
										let v2897 = (bitcast<f32>(v2887.w) + ((v2891 * v2893) - (v2889 * v2895)));
										let v2898 = (bitcast<f32>(v2888.x) + ((v2889 * v2894) - (v2890 * v2893)));
										let v2899 = colliders_[v2886 + 2u];
										var v2900 = 0f;
										var v2901 = 0f;
										var v2902 = 0f;
										if (!(bitcast<f32>(v2899.z) == 0f)) {
											let v2903 = colliders_[v2886 + 19u];
											let v2904 = bitcast<f32>(v2903.z);
											let v2905 = bitcast<f32>(v2903.w);
											let v2906 = colliders_[v2886 + 20u];
											let v2907 = bitcast<f32>(v2906.x);
											let v2908 = (((v2893 * v2904) + (v2894 * v2905)) + (v2895 * v2907));
											let v2909 = bitcast<f32>(v2906.y);
											let v2910 = bitcast<f32>(v2906.z);
											let v2911 = bitcast<f32>(v2906.w);
											let v2912 = (((v2893 * v2909) + (v2894 * v2910)) + (v2895 * v2911));
											let v2913 = colliders_[v2886 + 21u];
											let v2914 = bitcast<f32>(v2913.x);
											let v2915 = bitcast<f32>(v2913.y);
											let v2916 = bitcast<f32>(v2913.z);
											let v2917 = (((v2893 * v2914) + (v2894 * v2915)) + (v2895 * v2916));
											let v2918 = colliders_[v2886 + 2u];
											let v2919 = bitcast<f32>(v2918.w);
											let v2920 = colliders_[v2886];
											let v2921 = (((v2877 | (v2824 << 12u)) >> 12u) * 3u);
											let v2922 = v2920.z + v2921;
											let v2923 = pool_[v2922];
											let v2924 = bitcast<f32>(v2923.x);
											let v2925 = bitcast<f32>(v2923.y);
											let v2926 = bitcast<f32>(v2923.z);
											let v2927 = pool_[v2922 + 1u];
											let v2928 = bitcast<f32>(v2927.x);
											let v2929 = bitcast<f32>(v2927.y);
											let v2930 = bitcast<f32>(v2927.z);
											let v2931 = pool_[v2922 + 2u];
											let v2932 = bitcast<f32>(v2931.x);
											let v2933 = bitcast<f32>(v2931.y);
											let v2934 = bitcast<f32>(v2931.z);
											var v2935 = v2924;
											var v2936 = v2925;
											var v2937 = v2926;
											var v2938 = v2928;
											var v2939 = v2929;
											var v2940 = v2930;
											var v2941 = v2932;
											var v2942 = v2933;
											var v2943 = v2934;
											if (!(v2919 == 0f)) {
												let v2944 = colliders_[v2886 + 2u];
												let v2945 = v2944.x + v2921;
												let v2946 = pool_[v2945];
												let v2947 = pool_[v2945 + 1u];
												let v2948 = pool_[v2945 + 2u];
												v2935 = (v2924 - (v2919 * bitcast<f32>(v2946.x)));
												v2936 = (v2925 - (v2919 * bitcast<f32>(v2946.y)));
												v2937 = (v2926 - (v2919 * bitcast<f32>(v2946.z)));
												v2938 = (v2928 - (v2919 * bitcast<f32>(v2947.x)));
												v2939 = (v2929 - (v2919 * bitcast<f32>(v2947.y)));
												v2940 = (v2930 - (v2919 * bitcast<f32>(v2947.z)));
												v2941 = (v2932 - (v2919 * bitcast<f32>(v2948.x)));
												v2942 = (v2933 - (v2919 * bitcast<f32>(v2948.y)));
												v2943 = (v2934 - (v2919 * bitcast<f32>(v2948.z)));
											}
											let v2949 = colliders_[v2886 + 7u];
											let v2950 = colliders_[v2886 + 8u];
											let v2951 = colliders_[v2886 + 9u];
											let v2952 = (((v2908 * bitcast<f32>(v2949.y)) + (v2912 * bitcast<f32>(v2950.x))) + (v2917 * bitcast<f32>(v2950.w)));
											let v2953 = (((v2908 * bitcast<f32>(v2949.z)) + (v2912 * bitcast<f32>(v2950.y))) + (v2917 * bitcast<f32>(v2951.x)));
											let v2954 = (((v2908 * bitcast<f32>(v2949.w)) + (v2912 * bitcast<f32>(v2950.z))) + (v2917 * bitcast<f32>(v2951.y)));
											let v2955 = (v2938 - v2935);
											let v2956 = (v2939 - v2936);
											let v2957 = (v2940 - v2937);
											let v2958 = (v2941 - v2935);
											let v2959 = (v2942 - v2936);
											let v2960 = (v2943 - v2937);
											let v2961 = ((v2956 * v2960) - (v2957 * v2959));
											let v2962 = ((v2957 * v2958) - (v2955 * v2960));
											let v2963 = ((v2955 * v2959) - (v2956 * v2958));
											let v2964 = (v2935 - v2952);
											let v2965 = (v2936 - v2953);
											let v2966 = (v2937 - v2954);
											let v2967 = (v2938 - v2952);
											let v2968 = (v2939 - v2953);
											let v2969 = (v2940 - v2954);
											let v2970 = (v2941 - v2952);
											let v2971 = (v2942 - v2953);
											let v2972 = (v2943 - v2954);
											let v2973 = max(((v2963 * ((v2967 * v2971) - (v2970 * v2968))) + ((v2961 * ((v2968 * v2972) - (v2971 * v2969))) + (v2962 * ((v2970 * v2969) - (v2967 * v2972))))), 1e-30f);
											let v2974 = max(((v2963 * ((v2970 * v2965) - (v2964 * v2971))) + ((v2961 * ((v2971 * v2966) - (v2965 * v2972))) + (v2962 * ((v2964 * v2972) - (v2970 * v2966))))), 1e-30f);
											let v2975 = max(((v2963 * ((v2964 * v2968) - (v2967 * v2965))) + ((v2961 * ((v2965 * v2969) - (v2968 * v2966))) + (v2962 * ((v2967 * v2966) - (v2964 * v2969))))), 1e-30f);
											let v2976 = (1f / (v2975 + (v2973 + v2974)));
											let v2977 = (v2973 * v2976);
											let v2978 = (v2974 * v2976);
											let v2979 = (v2975 * v2976);
											let v2980 = colliders_[v2886 + 2u];
											let v2981 = v2980.x + v2921;
											let v2982 = pool_[v2981];
											let v2983 = pool_[v2981 + 1u];
											let v2984 = pool_[v2981 + 2u];
											let v2985 = ((bitcast<f32>(v2984.x) * v2979) + ((bitcast<f32>(v2982.x) * v2977) + (bitcast<f32>(v2983.x) * v2978)));
											let v2986 = ((bitcast<f32>(v2984.y) * v2979) + ((bitcast<f32>(v2982.y) * v2977) + (bitcast<f32>(v2983.y) * v2978)));
											let v2987 = ((bitcast<f32>(v2984.z) * v2979) + ((bitcast<f32>(v2982.z) * v2977) + (bitcast<f32>(v2983.z) * v2978)));
											let v2988 = colliders_[v2886 + 5u];
											let v2989 = colliders_[v2886 + 6u];
											let v2990 = (((bitcast<f32>(v2988.x) * v2985) + (bitcast<f32>(v2988.w) * v2986)) + (v2987 * bitcast<f32>(v2989.z)));
											let v2991 = (((bitcast<f32>(v2988.y) * v2985) + (bitcast<f32>(v2989.x) * v2986)) + (v2987 * bitcast<f32>(v2989.w)));
											let v2992 = (((bitcast<f32>(v2988.z) * v2985) + (bitcast<f32>(v2989.y) * v2986)) + (v2987 * bitcast<f32>(v2949.x)));
											v2900 = (((v2907 * v2990) + (v2911 * v2991)) + (v2916 * v2992));
											v2901 = (((v2905 * v2990) + (v2910 * v2991)) + (v2915 * v2992));
											v2902 = (((v2904 * v2990) + (v2909 * v2991)) + (v2914 * v2992));
										}
										let v2993 = bitcast<f32>(signature_[6u].z);
										let v2994 = bitcast<f32>(signature_[6u].w);
										let v2995 = bitcast<f32>(signature_[7u].x);
										let v2996 = bitcast<f32>(signature_[5u].w);
										let v2997 = bitcast<f32>(signature_[6u].x);
										let v2998 = bitcast<f32>(signature_[6u].y);
										let v2999 = (v465 + bitcast<f32>(signature_[1u].y));
										let v3000 = (v54 - (bitcast<f32>(signature_[5u].x) - (v2999 * v2996)));
										let v3001 = (v55 - (bitcast<f32>(signature_[5u].y) - (v2999 * v2997)));
										let v3002 = (v56 - (bitcast<f32>(signature_[5u].z) - (v2999 * v2998)));
										v2878 = (v2898 + v2900);
										v2879 = (v2897 + v2901);
										v2880 = (v2896 + v2902);
										v2881 = (v2996 + ((v2994 * v3002) - (v2995 * v3001)));
										v2882 = (v2997 + ((v2995 * v3000) - (v2993 * v3002)));
										v2883 = (v2998 + ((v2993 * v3001) - (v2994 * v3000)));
										v2884 = false;
									}
									v2870 = v2878;
									v2871 = v2879;
									v2872 = v2880;
									v2873 = v2881;
									v2874 = v2882;
									v2875 = v2883;
									v2876 = v2884;
								}
								var v3003 = v2875;
								var v3004 = v2874;
								var v3005 = v2873;
								var v3006 = v2872;
								var v3007 = v2871;
								var v3008 = v2870;
								if v2876 {
									let v3009 = (v465 + bitcast<f32>(signature_[1u].y));
									let v3010 = bitcast<f32>(signature_[6u].z);
									let v3011 = bitcast<f32>(signature_[6u].w);
									let v3012 = bitcast<f32>(signature_[7u].x);
									let v3013 = bitcast<f32>(signature_[5u].w);
									let v3014 = bitcast<f32>(signature_[6u].x);
									let v3015 = bitcast<f32>(signature_[6u].y);
									let v3016 = (v54 - (bitcast<f32>(signature_[5u].x) - (v3009 * v3013)));
									let v3017 = (v55 - (bitcast<f32>(signature_[5u].y) - (v3009 * v3014)));
									let v3018 = (v56 - (bitcast<f32>(signature_[5u].z) - (v3009 * v3015)));
									let v3019 = (v3013 + ((v3011 * v3018) - (v3012 * v3017)));
									let v3020 = (v3014 + ((v3012 * v3016) - (v3010 * v3018)));
									let v3021 = (v3015 + ((v3010 * v3017) - (v3011 * v3016)));
									v3003 = v3021;
									v3004 = v3020;
									v3005 = v3019;
									v3006 = v3019;
									v3007 = v3020;
									v3008 = v3021;
								}
								let v3022 = (v2668 - v3006);
								let v3023 = (v2669 - v3007);
								let v3024 = (v2670 - v3008);
								let v3025 = signature_[13u].x;
								let v3026 = stack[103u];
								let v3027 = bitcast<f32>(v3026);
								let v3028 = stack[104u];
								let v3029 = bitcast<f32>(v3028);
								let v3030 = stack[105u];
								let v3031 = bitcast<f32>(v3030);
								let v3032 = stack[108u];
								let v3033 = (v3032 == 4294967295u);
								let v3034 = v3025 + v3032 * 27u;
								var v3035 = 0u;
								var v3036 = sqrt((((v3022 * v3022) + (v3023 * v3023)) + (v3024 * v3024)));
								var v3037 = f32();
								loop {
									let v3038 = v3035;
									let v3039 = v3036;
									let v3040 = v3038 * 2u;
									let v3041 = stack[v3040 * 4u + 103u];
									let v3042 = bitcast<f32>(v3041);
									let v3043 = stack[v3040 * 4u + 104u];
									let v3044 = bitcast<f32>(v3043);
									let v3045 = stack[v3040 * 4u + 105u];
									let v3046 = bitcast<f32>(v3045);
									let v3047 = stack[v3040 * 4u + 108u];
									let v3048 = (v3047 == 4294967295u);
									let v3049 = (!v3048);
									var v3050 = v3003;
									var v3051 = v3004;
									var v3052 = v3005;
									if (!select(v3048, true, v2869)) {
										let v3053 = v3025 + (v3047 & 4095u) * 27u;
										let v3054 = colliders_[v3053 + 22u];
										let v3055 = colliders_[v3053 + 23u];
										let v3056 = bitcast<f32>(v3055.y);
										let v3057 = bitcast<f32>(v3055.z);
										let v3058 = bitcast<f32>(v3055.w);
										let v3059 = colliders_[v3053 + 21u];
										let v3060 = (v54 - bitcast<f32>(v3059.w));
										let v3061 = (v55 - bitcast<f32>(v3054.x));
										let v3062 = (v56 - bitcast<f32>(v3054.y));
										let v3063 = (bitcast<f32>(v3054.z) + ((v3057 * v3062) - (v3058 * v3061)));
										let v3064 = (bitcast<f32>(v3054.w) + ((v3058 * v3060) - (v3056 * v3062)));
										let v3065 = (bitcast<f32>(v3055.x) + ((v3056 * v3061) - (v3057 * v3060)));
										let v3066 = colliders_[v3053 + 2u];
										var v3067 = 0f;
										var v3068 = 0f;
										var v3069 = 0f;
										if (!(bitcast<f32>(v3066.z) == 0f)) {
											let v3070 = stack[v3040 * 4u + 109u];
											let v3071 = colliders_[v3053 + 19u];
											let v3072 = bitcast<f32>(v3071.z);
											let v3073 = bitcast<f32>(v3071.w);
											let v3074 = colliders_[v3053 + 20u];
											let v3075 = bitcast<f32>(v3074.x);
											let v3076 = (((v3060 * v3072) + (v3061 * v3073)) + (v3062 * v3075));
											let v3077 = bitcast<f32>(v3074.y);
											let v3078 = bitcast<f32>(v3074.z);
											let v3079 = bitcast<f32>(v3074.w);
											let v3080 = (((v3060 * v3077) + (v3061 * v3078)) + (v3062 * v3079));
											let v3081 = colliders_[v3053 + 21u];
											let v3082 = bitcast<f32>(v3081.x);
											let v3083 = bitcast<f32>(v3081.y);
											let v3084 = bitcast<f32>(v3081.z);
											let v3085 = (((v3060 * v3082) + (v3061 * v3083)) + (v3062 * v3084));
											let v3086 = colliders_[v3053 + 2u];
											let v3087 = bitcast<f32>(v3086.w);
											let v3088 = colliders_[v3053];
											let v3089 = ((((v3070 << 12u) | v3047) >> 12u) * 3u);
											let v3090 = v3088.z + v3089;
											let v3091 = pool_[v3090];
											let v3092 = bitcast<f32>(v3091.x);
											let v3093 = bitcast<f32>(v3091.y);
											let v3094 = bitcast<f32>(v3091.z);
											let v3095 = pool_[v3090 + 1u];
											let v3096 = bitcast<f32>(v3095.x);
											let v3097 = bitcast<f32>(v3095.y);
											let v3098 = bitcast<f32>(v3095.z);
											let v3099 = pool_[v3090 + 2u];
											let v3100 = bitcast<f32>(v3099.x);
											let v3101 = bitcast<f32>(v3099.y);
											let v3102 = bitcast<f32>(v3099.z);
											var v3103 = v3092;
											var v3104 = v3093;
											var v3105 = v3094;
											var v3106 = v3096;
											var v3107 = v3097;
											var v3108 = v3098;
											var v3109 = v3100;
											var v3110 = v3101;
											var v3111 = v3102;
											if (!(v3087 == 0f)) {
												let v3112 = colliders_[v3053 + 2u];
												let v3113 = v3112.x + v3089;
												let v3114 = pool_[v3113];
												let v3115 = pool_[v3113 + 1u];
												let v3116 = pool_[v3113 + 2u];
												v3103 = (v3092 - (v3087 * bitcast<f32>(v3114.x)));
												v3104 = (v3093 - (v3087 * bitcast<f32>(v3114.y)));
												v3105 = (v3094 - (v3087 * bitcast<f32>(v3114.z)));
												v3106 = (v3096 - (v3087 * bitcast<f32>(v3115.x)));
												v3107 = (v3097 - (v3087 * bitcast<f32>(v3115.y)));
												v3108 = (v3098 - (v3087 * bitcast<f32>(v3115.z)));
												v3109 = (v3100 - (v3087 * bitcast<f32>(v3116.x)));
												v3110 = (v3101 - (v3087 * bitcast<f32>(v3116.y)));
												v3111 = (v3102 - (v3087 * bitcast<f32>(v3116.z)));
											}
											let v3117 = colliders_[v3053 + 7u];
											let v3118 = colliders_[v3053 + 8u];
											let v3119 = colliders_[v3053 + 9u];
											let v3120 = (((v3076 * bitcast<f32>(v3117.y)) + (v3080 * bitcast<f32>(v3118.x))) + (v3085 * bitcast<f32>(v3118.w)));
											let v3121 = (((v3076 * bitcast<f32>(v3117.z)) + (v3080 * bitcast<f32>(v3118.y))) + (v3085 * bitcast<f32>(v3119.x)));
											let v3122 = (((v3076 * bitcast<f32>(v3117.w)) + (v3080 * bitcast<f32>(v3118.z))) + (v3085 * bitcast<f32>(v3119.y)));
											let v3123 = (v3106 - v3103);
											let v3124 = (v3107 - v3104);
											let v3125 = (v3108 - v3105);
											let v3126 = (v3109 - v3103);
											let v3127 = (v3110 - v3104);
											let v3128 = (v3111 - v3105);
											let v3129 = ((v3124 * v3128) - (v3125 * v3127));
											let v3130 = ((v3125 * v3126) - (v3123 * v3128));
											let v3131 = ((v3123 * v3127) - (v3124 * v3126));
											let v3132 = (v3103 - v3120);
											let v3133 = (v3104 - v3121);
											let v3134 = (v3105 - v3122);
											let v3135 = (v3106 - v3120);
											let v3136 = (v3107 - v3121);
											let v3137 = (v3108 - v3122);
											let v3138 = (v3109 - v3120);
											let v3139 = (v3110 - v3121);
											let v3140 = (v3111 - v3122);
											let v3141 = max(((v3131 * ((v3135 * v3139) - (v3138 * v3136))) + ((v3129 * ((v3136 * v3140) - (v3139 * v3137))) + (v3130 * ((v3138 * v3137) - (v3135 * v3140))))), 1e-30f);
											let v3142 = max(((v3131 * ((v3138 * v3133) - (v3132 * v3139))) + ((v3129 * ((v3139 * v3134) - (v3133 * v3140))) + (v3130 * ((v3132 * v3140) - (v3138 * v3134))))), 1e-30f);
											let v3143 = max(((v3131 * ((v3132 * v3136) - (v3135 * v3133))) + ((v3129 * ((v3133 * v3137) - (v3136 * v3134))) + (v3130 * ((v3135 * v3134) - (v3132 * v3137))))), 1e-30f);
											let v3144 = (1f / (v3143 + (v3141 + v3142)));
											let v3145 = (v3141 * v3144);
											let v3146 = (v3142 * v3144);
											let v3147 = (v3143 * v3144);
											let v3148 = colliders_[v3053 + 2u];
											let v3149 = v3148.x + v3089;
											let v3150 = pool_[v3149];
											let v3151 = pool_[v3149 + 1u];
											let v3152 = pool_[v3149 + 2u];
											let v3153 = ((bitcast<f32>(v3152.x) * v3147) + ((bitcast<f32>(v3150.x) * v3145) + (bitcast<f32>(v3151.x) * v3146)));
											let v3154 = ((bitcast<f32>(v3152.y) * v3147) + ((bitcast<f32>(v3150.y) * v3145) + (bitcast<f32>(v3151.y) * v3146)));
											let v3155 = ((bitcast<f32>(v3152.z) * v3147) + ((bitcast<f32>(v3150.z) * v3145) + (bitcast<f32>(v3151.z) * v3146)));
											let v3156 = colliders_[v3053 + 5u];
											let v3157 = colliders_[v3053 + 6u];
											let v3158 = (((bitcast<f32>(v3156.x) * v3153) + (bitcast<f32>(v3156.w) * v3154)) + (v3155 * bitcast<f32>(v3157.z)));
											let v3159 = (((bitcast<f32>(v3156.y) * v3153) + (bitcast<f32>(v3157.x) * v3154)) + (v3155 * bitcast<f32>(v3157.w)));
											let v3160 = (((bitcast<f32>(v3156.z) * v3153) + (bitcast<f32>(v3157.y) * v3154)) + (v3155 * bitcast<f32>(v3117.x)));
											v3067 = (((v3075 * v3158) + (v3079 * v3159)) + (v3084 * v3160));
											v3068 = (((v3073 * v3158) + (v3078 * v3159)) + (v3083 * v3160));
											v3069 = (((v3072 * v3158) + (v3077 * v3159)) + (v3082 * v3160));
										}
										v3050 = (v3065 + v3067);
										v3051 = (v3064 + v3068);
										v3052 = (v3063 + v3069);
									}
									let v3161 = (v3052 - v3006);
									let v3162 = (v3051 - v3007);
									let v3163 = (v3050 - v3008);
									let v3164 = ((((v3042 - v3027) * v3161) + ((v3044 - v3029) * v3162)) + ((v3046 - v3031) * v3163));
									var v3165 = 4e+01f;
									if v3049 {
										let v3166 = v3025 + v3047 * 27u;
										let v3167 = colliders_[v3166 + 24u];
										var v3168 = 4e+01f;
										if (!select(v3033, true, (v3167.w == 4294967295u))) {
											let v3169 = colliders_[v3034 + 24u];
											v3168 = select(3f, 4e+01f, (v3169.w == 4294967295u));
										}
										v3165 = v3168;
									}
									let v3170 = max(max(((v3164 * 0.5f) * 2e+02f), (sqrt((((v3161 * v3161) + (v3162 * v3162)) + (v3163 * v3163))) * v3165)), v3039);
									let v3171 = (v3038 + 1u);
									if (v3171 == v2819) {
										v3037 = v3170;
										break;
									}
									else {
										v3035 = v3171;
										v3036 = v3170;
										continue;
									}
								}
								let v3172 = ((v50 * 0.6f) * sqrt((abs(v58) / v2868)));
								var v3173 = v2670;
								var v3174 = v2669;
								var v3175 = v2668;
								if (!(v3037 >= v3172)) {
									let v3176 = (((1f - (v3037 / v3172)) * 0.5f) / f32(v2819));
									let v3177 = (v2868 * v3176);
									let v3178 = wide_from_float(min(max((v3177 * 16777216f), (-1e+15f)), 1e+15f));
									let v3179 = (v3178.x ^ 4294967295u);
									let v3180 = vec2u(v3178.y >> 0u, 0u).x;
									let v3181 = signature_[15u].x;
									let v3182 = signature_[14u].x;
									var v3183 = 0u;
									var v3184 = v2670;
									var v3185 = v2669;
									var v3186 = v2668;
									var v3187 = f32();
									var v3188 = f32();
									var v3189 = f32();
									loop {
										let v3190 = v3183;
										let v3191 = v3184;
										let v3192 = v3185;
										let v3193 = v3186;
										let v3194 = v3190 * 2u;
										let v3195 = stack[v3194 * 4u + 108u];
										let v3196 = (v3195 == 4294967295u);
										let v3197 = (!v3196);
										var v3198 = v3003;
										var v3199 = v3004;
										var v3200 = v3005;
										if (!select(v3196, true, v2869)) {
											let v3201 = v3025 + (v3195 & 4095u) * 27u;
											let v3202 = colliders_[v3201 + 22u];
											let v3203 = colliders_[v3201 + 23u];
											let v3204 = bitcast<f32>(v3203.y);
											let v3205 = bitcast<f32>(v3203.z);
											let v3206 = bitcast<f32>(v3203.w);
											let v3207 = colliders_[v3201 + 21u];
											let v3208 = (v54 - bitcast<f32>(v3207.w));
											let v3209 = (v55 - bitcast<f32>(v3202.x));
											let v3210 = (v56 - bitcast<f32>(v3202.y));
											let v3211 = (bitcast<f32>(v3202.z) + ((v3205 * v3210) - (v3206 * v3209)));
											let v3212 = (bitcast<f32>(v3202.w) + ((v3206 * v3208) - (v3204 * v3210)));
											let v3213 = (bitcast<f32>(v3203.x) + ((v3204 * v3209) - (v3205 * v3208)));
											let v3214 = colliders_[v3201 + 2u];
											var v3215 = 0f;
											var v3216 = 0f;
											var v3217 = 0f;
											if (!(bitcast<f32>(v3214.z) == 0f)) {
												let v3218 = stack[v3194 * 4u + 109u];
												let v3219 = colliders_[v3201 + 19u];
												let v3220 = bitcast<f32>(v3219.z);
												let v3221 = bitcast<f32>(v3219.w);
												let v3222 = colliders_[v3201 + 20u];
												let v3223 = bitcast<f32>(v3222.x);
												let v3224 = (((v3208 * v3220) + (v3209 * v3221)) + (v3210 * v3223));
												let v3225 = bitcast<f32>(v3222.y);
												let v3226 = bitcast<f32>(v3222.z);
												let v3227 = bitcast<f32>(v3222.w);
												let v3228 = (((v3208 * v3225) + (v3209 * v3226)) + (v3210 * v3227));
												let v3229 = colliders_[v3201 + 21u];
												let v3230 = bitcast<f32>(v3229.x);
												let v3231 = bitcast<f32>(v3229.y);
												let v3232 = bitcast<f32>(v3229.z);
												let v3233 = (((v3208 * v3230) + (v3209 * v3231)) + (v3210 * v3232));
												let v3234 = colliders_[v3201 + 2u];
												let v3235 = bitcast<f32>(v3234.w);
												let v3236 = colliders_[v3201];
												let v3237 = ((((v3218 << 12u) | v3195) >> 12u) * 3u);
												let v3238 = v3236.z + v3237;
												let v3239 = pool_[v3238];
												let v3240 = bitcast<f32>(v3239.x);
												let v3241 = bitcast<f32>(v3239.y);
												let v3242 = bitcast<f32>(v3239.z);
												let v3243 = pool_[v3238 + 1u];
												let v3244 = bitcast<f32>(v3243.x);
												let v3245 = bitcast<f32>(v3243.y);
												let v3246 = bitcast<f32>(v3243.z);
												let v3247 = pool_[v3238 + 2u];
												let v3248 = bitcast<f32>(v3247.x);
												let v3249 = bitcast<f32>(v3247.y);
												let v3250 = bitcast<f32>(v3247.z);
												var v3251 = v3240;
												var v3252 = v3241;
												var v3253 = v3242;
												var v3254 = v3244;
												var v3255 = v3245;
												var v3256 = v3246;
												var v3257 = v3248;
												var v3258 = v3249;
												var v3259 = v3250;
												if (!(v3235 == 0f)) {
													let v3260 = colliders_[v3201 + 2u];
													let v3261 = v3260.x + v3237;
													let v3262 = pool_[v3261];
													let v3263 = pool_[v3261 + 1u];
													let v3264 = pool_[v3261 + 2u];
													v3251 = (v3240 - (v3235 * bitcast<f32>(v3262.x)));
													v3252 = (v3241 - (v3235 * bitcast<f32>(v3262.y)));
													v3253 = (v3242 - (v3235 * bitcast<f32>(v3262.z)));
													v3254 = (v3244 - (v3235 * bitcast<f32>(v3263.x)));
													v3255 = (v3245 - (v3235 * bitcast<f32>(v3263.y)));
													v3256 = (v3246 - (v3235 * bitcast<f32>(v3263.z)));
													v3257 = (v3248 - (v3235 * bitcast<f32>(v3264.x)));
													v3258 = (v3249 - (v3235 * bitcast<f32>(v3264.y)));
													v3259 = (v3250 - (v3235 * bitcast<f32>(v3264.z)));
												}
												let v3265 = colliders_[v3201 + 7u];
												let v3266 = colliders_[v3201 + 8u];
												let v3267 = colliders_[v3201 + 9u];
												let v3268 = (((v3224 * bitcast<f32>(v3265.y)) + (v3228 * bitcast<f32>(v3266.x))) + (v3233 * bitcast<f32>(v3266.w)));
												let v3269 = (((v3224 * bitcast<f32>(v3265.z)) + (v3228 * bitcast<f32>(v3266.y))) + (v3233 * bitcast<f32>(v3267.x)));
												let v3270 = (((v3224 * bitcast<f32>(v3265.w)) + (v3228 * bitcast<f32>(v3266.z))) + (v3233 * bitcast<f32>(v3267.y)));
												let v3271 = (v3254 - v3251);
												let v3272 = (v3255 - v3252);
												let v3273 = (v3256 - v3253);
												let v3274 = (v3257 - v3251);
												let v3275 = (v3258 - v3252);
												let v3276 = (v3259 - v3253);
												let v3277 = ((v3272 * v3276) - (v3273 * v3275));
												let v3278 = ((v3273 * v3274) - (v3271 * v3276));
												let v3279 = ((v3271 * v3275) - (v3272 * v3274));
												let v3280 = (v3251 - v3268);
												let v3281 = (v3252 - v3269);
												let v3282 = (v3253 - v3270);
												let v3283 = (v3254 - v3268);
												let v3284 = (v3255 - v3269);
												let v3285 = (v3256 - v3270);
												let v3286 = (v3257 - v3268);
												let v3287 = (v3258 - v3269);
												let v3288 = (v3259 - v3270);
												let v3289 = max(((v3279 * ((v3283 * v3287) - (v3286 * v3284))) + ((v3277 * ((v3284 * v3288) - (v3287 * v3285))) + (v3278 * ((v3286 * v3285) - (v3283 * v3288))))), 1e-30f);
												let v3290 = max(((v3279 * ((v3286 * v3281) - (v3280 * v3287))) + ((v3277 * ((v3287 * v3282) - (v3281 * v3288))) + (v3278 * ((v3280 * v3288) - (v3286 * v3282))))), 1e-30f);
												let v3291 = max(((v3279 * ((v3280 * v3284) - (v3283 * v3281))) + ((v3277 * ((v3281 * v3285) - (v3284 * v3282))) + (v3278 * ((v3283 * v3282) - (v3280 * v3285))))), 1e-30f);
												let v3292 = (1f / (v3291 + (v3289 + v3290)));
												let v3293 = (v3289 * v3292);
												let v3294 = (v3290 * v3292);
												let v3295 = (v3291 * v3292);
												let v3296 = colliders_[v3201 + 2u];
												let v3297 = v3296.x + v3237;
												let v3298 = pool_[v3297];
												let v3299 = pool_[v3297 + 1u];
												let v3300 = pool_[v3297 + 2u];
												let v3301 = ((bitcast<f32>(v3300.x) * v3295) + ((bitcast<f32>(v3298.x) * v3293) + (bitcast<f32>(v3299.x) * v3294)));
												let v3302 = ((bitcast<f32>(v3300.y) * v3295) + ((bitcast<f32>(v3298.y) * v3293) + (bitcast<f32>(v3299.y) * v3294)));
												let v3303 = ((bitcast<f32>(v3300.z) * v3295) + ((bitcast<f32>(v3298.z) * v3293) + (bitcast<f32>(v3299.z) * v3294)));
												let v3304 = colliders_[v3201 + 5u];
												let v3305 = colliders_[v3201 + 6u];
												let v3306 = (((bitcast<f32>(v3304.x) * v3301) + (bitcast<f32>(v3304.w) * v3302)) + (v3303 * bitcast<f32>(v3305.z)));
												let v3307 = (((bitcast<f32>(v3304.y) * v3301) + (bitcast<f32>(v3305.x) * v3302)) + (v3303 * bitcast<f32>(v3305.w)));
												let v3308 = (((bitcast<f32>(v3304.z) * v3301) + (bitcast<f32>(v3305.y) * v3302)) + (v3303 * bitcast<f32>(v3265.x)));
												v3215 = (((v3223 * v3306) + (v3227 * v3307)) + (v3232 * v3308));
												v3216 = (((v3221 * v3306) + (v3226 * v3307)) + (v3231 * v3308));
												v3217 = (((v3220 * v3306) + (v3225 * v3307)) + (v3230 * v3308));
											}
											v3198 = (v3213 + v3215);
											v3199 = (v3212 + v3216);
											v3200 = (v3211 + v3217);
										}
										let v3309 = (v3176 * (v3200 - v2668));
										let v3310 = (v3176 * (v3199 - v2669));
										let v3311 = (v3176 * (v3198 - v2670));
										let v3312 = (v3193 + v3309);
										let v3313 = (v3192 + v3310);
										let v3314 = (v3191 + v3311);
										let v3315 = (v2868 * v3309);
										let v3316 = (v2868 * v3310);
										let v3317 = (v2868 * v3311);
										if v3197 {
											let v3318 = v3025 + v3195 * 27u;
											let v3319 = colliders_[v3318 + 24u];
											let v3320 = bitcast<f32>(v3319.z);
											if (!(v3320 == 0f)) {
												if (!((((v3315 * v3315) + (v3316 * v3316)) + (v3317 * v3317)) == 0f)) {
													let v3321 = colliders_[v3318 + 21u];
													let v3322 = colliders_[v3318 + 22u];
													let v3323 = (v54 - bitcast<f32>(v3321.w));
													let v3324 = (v55 - bitcast<f32>(v3322.x));
													let v3325 = (v56 - bitcast<f32>(v3322.y));
													let v3326 = (1f / v3320);
													let v3327 = (v3326 * ((v3316 * v3325) - (v3317 * v3324)));
													let v3328 = (v3326 * ((v3317 * v3323) - (v3315 * v3325)));
													let v3329 = (v3326 * ((v3315 * v3324) - (v3316 * v3323)));
													let v3330 = v3181 * 2u + v3195 * 31u;
													let v3331 = wide_from_float(min(max((v3315 * (-16777216f)), (-1e+15f)), 1e+15f));
													let v3332 = u32(atomicAdd(&impulse_sums_[v3330 * 2u], i32(v3331.x)));
													let v3333 = (u32((v3332 > (v3331.x ^ 4294967295u))) + vec2u(v3331.y >> 0u, 0u).x);
													if (v3333 != 0u) {
														atomicAdd(&impulse_sums_[v3330 * 2u + 1u], i32(v3333));
													}
													let v3334 = wide_from_float(min(max((v3316 * (-16777216f)), (-1e+15f)), 1e+15f));
													let v3335 = u32(atomicAdd(&impulse_sums_[v3330 * 2u + 2u], i32(v3334.x)));
													let v3336 = (u32((v3335 > (v3334.x ^ 4294967295u))) + vec2u(v3334.y >> 0u, 0u).x);
													if (v3336 != 0u) {
														atomicAdd(&impulse_sums_[v3330 * 2u + 3u], i32(v3336));
													}
													let v3337 = wide_from_float(min(max((v3317 * (-16777216f)), (-1e+15f)), 1e+15f));
													let v3338 = u32(atomicAdd(&impulse_sums_[v3330 * 2u + 4u], i32(v3337.x)));
													let v3339 = (u32((v3338 > (v3337.x ^ 4294967295u))) + vec2u(v3337.y >> 0u, 0u).x);
													if (v3339 != 0u) {
														atomicAdd(&impulse_sums_[v3330 * 2u + 5u], i32(v3339));
													}
													let v3340 = wide_from_float(min(max((v3327 * 16777216f), (-1e+15f)), 1e+15f));
													let v3341 = u32(atomicAdd(&impulse_sums_[v3330 * 2u + 6u], i32(v3340.x)));
													let v3342 = (u32((v3341 > (v3340.x ^ 4294967295u))) + vec2u(v3340.y >> 0u, 0u).x);
													if (v3342 != 0u) {
														atomicAdd(&impulse_sums_[v3330 * 2u + 7u], i32(v3342));
													}
													let v3343 = wide_from_float(min(max((v3328 * 16777216f), (-1e+15f)), 1e+15f));
													let v3344 = u32(atomicAdd(&impulse_sums_[v3330 * 2u + 8u], i32(v3343.x)));
													let v3345 = (u32((v3344 > (v3343.x ^ 4294967295u))) + vec2u(v3343.y >> 0u, 0u).x);
													if (v3345 != 0u) {
														atomicAdd(&impulse_sums_[v3330 * 2u + 9u], i32(v3345));
													}
													let v3346 = wide_from_float(min(max((v3329 * 16777216f), (-1e+15f)), 1e+15f));
													let v3347 = u32(atomicAdd(&impulse_sums_[v3330 * 2u + 10u], i32(v3346.x)));
													let v3348 = (u32((v3347 > (v3346.x ^ 4294967295u))) + vec2u(v3346.y >> 0u, 0u).x);
													if (v3348 != 0u) {
														atomicAdd(&impulse_sums_[v3330 * 2u + 11u], i32(v3348));
													}
												}
											}
											let v3349 = colliders_[v3318 + 24u];
											if (v3349.w != 4294967295u) {
												let v3350 = v3182 * 2u + v3349.w * 77u;
												let v3351 = bodies_[v3350 + 4u];
												let v3352 = bodies_[v3350 + 5u];
												let v3353 = (v54 - bitcast<f32>(v3351.y));
												let v3354 = (v55 - bitcast<f32>(v3352.x));
												let v3355 = (v56 - bitcast<f32>(v3352.y));
												let v3356 = bodies_[v3350 + 66u];
												let v3357 = (v3354 * 0f);
												let v3358 = (v3355 * 0f);
												let v3359 = (v3357 - v3358);
												let v3360 = (v3353 * 0f);
												let v3361 = (v3355 - v3360);
												let v3362 = (v3360 - v3354);
												let v3363 = bitcast<f32>(v3356.y);
												let v3364 = bodies_[v3350 + 67u];
												let v3365 = bitcast<f32>(v3364.x);
												let v3366 = bitcast<f32>(v3364.y);
												let v3367 = bodies_[v3350 + 68u];
												let v3368 = bitcast<f32>(v3367.x);
												let v3369 = bitcast<f32>(v3367.y);
												let v3370 = bodies_[v3350 + 69u];
												let v3371 = bitcast<f32>(v3370.x);
												let v3372 = bitcast<f32>(v3370.y);
												let v3373 = bodies_[v3350 + 70u];
												let v3374 = bitcast<f32>(v3373.x);
												let v3375 = bitcast<f32>(v3373.y);
												let v3376 = (((v3359 * (((v3363 * v3359) + (v3361 * v3368)) + (v3362 * v3372))) + (v3361 * (((v3365 * v3359) + (v3361 * v3369)) + (v3362 * v3374)))) + (v3362 * (((v3359 * v3366) + (v3361 * v3371)) + (v3362 * v3375))));
												let v3377 = (v3357 - v3355);
												let v3378 = (v3358 - v3360);
												let v3379 = (v3353 - v3357);
												let v3380 = (((v3377 * (((v3363 * v3377) + (v3378 * v3368)) + (v3379 * v3372))) + (v3378 * (((v3377 * v3365) + (v3378 * v3369)) + (v3379 * v3374)))) + (v3379 * (((v3377 * v3366) + (v3378 * v3371)) + (v3379 * v3375))));
												let v3381 = (v3354 - v3358);
												let v3382 = (v3358 - v3353);
												let v3383 = (v3360 - v3357);
												let v3384 = (((v3381 * (((v3363 * v3381) + (v3382 * v3368)) + (v3383 * v3372))) + (v3382 * (((v3365 * v3381) + (v3382 * v3369)) + (v3383 * v3374)))) + (v3383 * (((v3381 * v3366) + (v3382 * v3371)) + (v3383 * v3375))));
												let v3385 = v3181 * 2u + v3195 * 31u;
												let v3386 = wide_from_float(min(max(((v3177 * (bitcast<f32>(v3356.x) + ((v3384 + (v3376 + v3380)) * 0.33333334f))) * 16777216f), (-1e+15f)), 1e+15f));
												let v3387 = u32(atomicAdd(&impulse_sums_[v3385 * 2u + 12u], i32(v3386.x)));
												let v3388 = (u32((v3387 > (v3386.x ^ 4294967295u))) + vec2u(v3386.y >> 0u, 0u).x);
												if (v3388 != 0u) {
													atomicAdd(&impulse_sums_[v3385 * 2u + 13u], i32(v3388));
												}
												let v3389 = u32(atomicAdd(&impulse_sums_[v3385 * 2u + 14u], i32(v3178.x)));
												let v3390 = (u32((v3389 > v3179)) + v3180);
												if (v3390 != 0u) {
													atomicAdd(&impulse_sums_[v3385 * 2u + 15u], i32(v3390));
												}
											}
										}
										let v3391 = (v3190 + 1u);
										let v3392 = stack[102u];
										if (v3391 >= v3392) {
											v3187 = v3312;
											v3188 = v3313;
											v3189 = v3314;
											break;
										}
										else {
											v3183 = v3391;
											v3184 = v3314;
											v3185 = v3313;
											v3186 = v3312;
											continue;
										}
									}
									v3173 = v3189;
									v3174 = v3188;
									v3175 = v3187;
								}
								v2865 = v3173;
								v2866 = v3174;
								v2867 = v3175;
							}
							v2820 = v2865;
							v2821 = v2866;
							v2822 = v2867;
						}
						v2659 = v2820;
						v2660 = v2821;
						v2661 = v2822;
					}
					var v3393 = v2661;
					var v3394 = v2660;
					var v3395 = v2659;
					if v74 {
						let v3396 = stack[102u];
						var v3397 = v2659;
						var v3398 = v2660;
						var v3399 = v2661;
						if ((bitcast<f32>(materials_[v66 + 1u].y) > 5e-06f) & (v3396 != 0u)) {
							let v3400 = (signature_[13u].z == 0u);
							let v3401 = signature_[13u].x;
							let v3402 = (v465 + bitcast<f32>(signature_[1u].y));
							let v3403 = bitcast<f32>(signature_[6u].z);
							let v3404 = bitcast<f32>(signature_[6u].w);
							let v3405 = bitcast<f32>(signature_[7u].x);
							let v3406 = bitcast<f32>(signature_[5u].w);
							let v3407 = bitcast<f32>(signature_[6u].x);
							let v3408 = bitcast<f32>(signature_[6u].y);
							let v3409 = (v54 - (bitcast<f32>(signature_[5u].x) - (v3402 * v3406)));
							let v3410 = (v55 - (bitcast<f32>(signature_[5u].y) - (v3402 * v3407)));
							let v3411 = (v56 - (bitcast<f32>(signature_[5u].z) - (v3402 * v3408)));
							let v3412 = (v3406 + ((v3404 * v3411) - (v3405 * v3410)));
							let v3413 = (v3407 + ((v3405 * v3409) - (v3403 * v3411)));
							let v3414 = (v3408 + ((v3403 * v3410) - (v3404 * v3409)));
							let v3415 = (v46 * v47);
							let v3416 = signature_[15u].x;
							let v3417 = signature_[14u].x;
							var v3418 = 0u;
							var v3419 = v2659;
							var v3420 = v2660;
							var v3421 = v2661;
							var v3422 = f32();
							var v3423 = f32();
							var v3424 = f32();
							loop {
								let v3425 = v3418;
								let v3426 = v3419;
								let v3427 = v3420;
								let v3428 = v3421;
								let v3429 = v3425 * 2u;
								let v3430 = stack[v3429 * 4u + 103u];
								let v3431 = bitcast<f32>(v3430);
								let v3432 = stack[v3429 * 4u + 104u];
								let v3433 = bitcast<f32>(v3432);
								let v3434 = stack[v3429 * 4u + 105u];
								let v3435 = bitcast<f32>(v3434);
								let v3436 = stack[v3429 * 4u + 106u];
								let v3437 = bitcast<f32>(v3436);
								let v3438 = stack[v3429 * 4u + 107u];
								let v3439 = bitcast<f32>(v3438);
								let v3440 = stack[v3429 * 4u + 108u];
								let v3441 = (v3440 == 4294967295u);
								let v3442 = (!v3441);
								var v3443 = v3414;
								var v3444 = v3413;
								var v3445 = v3412;
								if (!select(v3441, true, v3400)) {
									let v3446 = v3401 + (v3440 & 4095u) * 27u;
									let v3447 = colliders_[v3446 + 22u];
									let v3448 = colliders_[v3446 + 23u];
									let v3449 = bitcast<f32>(v3448.y);
									let v3450 = bitcast<f32>(v3448.z);
									let v3451 = bitcast<f32>(v3448.w);
									let v3452 = colliders_[v3446 + 21u];
									let v3453 = (v54 - bitcast<f32>(v3452.w));
									let v3454 = (v55 - bitcast<f32>(v3447.x));
									let v3455 = (v56 - bitcast<f32>(v3447.y));
									let v3456 = (bitcast<f32>(v3447.z) + ((v3450 * v3455) - (v3451 * v3454)));
									let v3457 = (bitcast<f32>(v3447.w) + ((v3451 * v3453) - (v3449 * v3455)));
									let v3458 = (bitcast<f32>(v3448.x) + ((v3449 * v3454) - (v3450 * v3453)));
									let v3459 = colliders_[v3446 + 2u];
									var v3460 = 0f;
									var v3461 = 0f;
									var v3462 = 0f;
									if (!(bitcast<f32>(v3459.z) == 0f)) {
										let v3463 = stack[v3429 * 4u + 109u];
										let v3464 = colliders_[v3446 + 19u];
										let v3465 = bitcast<f32>(v3464.z);
										let v3466 = bitcast<f32>(v3464.w);
										let v3467 = colliders_[v3446 + 20u];
										let v3468 = bitcast<f32>(v3467.x);
										let v3469 = (((v3453 * v3465) + (v3454 * v3466)) + (v3455 * v3468));
										let v3470 = bitcast<f32>(v3467.y);
										let v3471 = bitcast<f32>(v3467.z);
										let v3472 = bitcast<f32>(v3467.w);
										let v3473 = (((v3453 * v3470) + (v3454 * v3471)) + (v3455 * v3472));
										let v3474 = colliders_[v3446 + 21u];
										let v3475 = bitcast<f32>(v3474.x);
										let v3476 = bitcast<f32>(v3474.y);
										let v3477 = bitcast<f32>(v3474.z);
										let v3478 = (((v3453 * v3475) + (v3454 * v3476)) + (v3455 * v3477));
										let v3479 = colliders_[v3446 + 2u];
										let v3480 = bitcast<f32>(v3479.w);
										let v3481 = colliders_[v3446];
										let v3482 = ((((v3463 << 12u) | v3440) >> 12u) * 3u);
										let v3483 = v3481.z + v3482;
										let v3484 = pool_[v3483];
										let v3485 = bitcast<f32>(v3484.x);
										let v3486 = bitcast<f32>(v3484.y);
										let v3487 = bitcast<f32>(v3484.z);
										let v3488 = pool_[v3483 + 1u];
										let v3489 = bitcast<f32>(v3488.x);
										let v3490 = bitcast<f32>(v3488.y);
										let v3491 = bitcast<f32>(v3488.z);
										let v3492 = pool_[v3483 + 2u];
										let v3493 = bitcast<f32>(v3492.x);
										let v3494 = bitcast<f32>(v3492.y);
										let v3495 = bitcast<f32>(v3492.z);
										var v3496 = v3485;
										var v3497 = v3486;
										var v3498 = v3487;
										var v3499 = v3489;
										var v3500 = v3490;
										var v3501 = v3491;
										var v3502 = v3493;
										var v3503 = v3494;
										var v3504 = v3495;
										if (!(v3480 == 0f)) {
											let v3505 = colliders_[v3446 + 2u];
											let v3506 = v3505.x + v3482;
											let v3507 = pool_[v3506];
											let v3508 = pool_[v3506 + 1u];
											let v3509 = pool_[v3506 + 2u];
											v3496 = (v3485 - (v3480 * bitcast<f32>(v3507.x)));
											v3497 = (v3486 - (v3480 * bitcast<f32>(v3507.y)));
											v3498 = (v3487 - (v3480 * bitcast<f32>(v3507.z)));
											v3499 = (v3489 - (v3480 * bitcast<f32>(v3508.x)));
											v3500 = (v3490 - (v3480 * bitcast<f32>(v3508.y)));
											v3501 = (v3491 - (v3480 * bitcast<f32>(v3508.z)));
											v3502 = (v3493 - (v3480 * bitcast<f32>(v3509.x)));
											v3503 = (v3494 - (v3480 * bitcast<f32>(v3509.y)));
											v3504 = (v3495 - (v3480 * bitcast<f32>(v3509.z)));
										}
										let v3510 = colliders_[v3446 + 7u];
										let v3511 = colliders_[v3446 + 8u];
										let v3512 = colliders_[v3446 + 9u];
										let v3513 = (((v3469 * bitcast<f32>(v3510.y)) + (v3473 * bitcast<f32>(v3511.x))) + (v3478 * bitcast<f32>(v3511.w)));
										let v3514 = (((v3469 * bitcast<f32>(v3510.z)) + (v3473 * bitcast<f32>(v3511.y))) + (v3478 * bitcast<f32>(v3512.x)));
										let v3515 = (((v3469 * bitcast<f32>(v3510.w)) + (v3473 * bitcast<f32>(v3511.z))) + (v3478 * bitcast<f32>(v3512.y)));
										let v3516 = (v3499 - v3496);
										let v3517 = (v3500 - v3497);
										let v3518 = (v3501 - v3498);
										let v3519 = (v3502 - v3496);
										let v3520 = (v3503 - v3497);
										let v3521 = (v3504 - v3498);
										let v3522 = ((v3517 * v3521) - (v3518 * v3520));
										let v3523 = ((v3518 * v3519) - (v3516 * v3521));
										let v3524 = ((v3516 * v3520) - (v3517 * v3519));
										let v3525 = (v3496 - v3513);
										let v3526 = (v3497 - v3514);
										let v3527 = (v3498 - v3515);
										let v3528 = (v3499 - v3513);
										let v3529 = (v3500 - v3514);
										let v3530 = (v3501 - v3515);
										let v3531 = (v3502 - v3513);
										let v3532 = (v3503 - v3514);
										let v3533 = (v3504 - v3515);
										let v3534 = max(((v3524 * ((v3528 * v3532) - (v3531 * v3529))) + ((v3522 * ((v3529 * v3533) - (v3532 * v3530))) + (v3523 * ((v3531 * v3530) - (v3528 * v3533))))), 1e-30f);
										let v3535 = max(((v3524 * ((v3531 * v3526) - (v3525 * v3532))) + ((v3522 * ((v3532 * v3527) - (v3526 * v3533))) + (v3523 * ((v3525 * v3533) - (v3531 * v3527))))), 1e-30f);
										let v3536 = max(((v3524 * ((v3525 * v3529) - (v3528 * v3526))) + ((v3522 * ((v3526 * v3530) - (v3529 * v3527))) + (v3523 * ((v3528 * v3527) - (v3525 * v3530))))), 1e-30f);
										let v3537 = (1f / (v3536 + (v3534 + v3535)));
										let v3538 = (v3534 * v3537);
										let v3539 = (v3535 * v3537);
										let v3540 = (v3536 * v3537);
										let v3541 = colliders_[v3446 + 2u];
										let v3542 = v3541.x + v3482;
										let v3543 = pool_[v3542];
										let v3544 = pool_[v3542 + 1u];
										let v3545 = pool_[v3542 + 2u];
										let v3546 = ((bitcast<f32>(v3545.x) * v3540) + ((bitcast<f32>(v3543.x) * v3538) + (bitcast<f32>(v3544.x) * v3539)));
										let v3547 = ((bitcast<f32>(v3545.y) * v3540) + ((bitcast<f32>(v3543.y) * v3538) + (bitcast<f32>(v3544.y) * v3539)));
										let v3548 = ((bitcast<f32>(v3545.z) * v3540) + ((bitcast<f32>(v3543.z) * v3538) + (bitcast<f32>(v3544.z) * v3539)));
										let v3549 = colliders_[v3446 + 5u];
										let v3550 = colliders_[v3446 + 6u];
										let v3551 = (((bitcast<f32>(v3549.x) * v3546) + (bitcast<f32>(v3549.w) * v3547)) + (v3548 * bitcast<f32>(v3550.z)));
										let v3552 = (((bitcast<f32>(v3549.y) * v3546) + (bitcast<f32>(v3550.x) * v3547)) + (v3548 * bitcast<f32>(v3550.w)));
										let v3553 = (((bitcast<f32>(v3549.z) * v3546) + (bitcast<f32>(v3550.y) * v3547)) + (v3548 * bitcast<f32>(v3510.x)));
										v3460 = (((v3468 * v3551) + (v3472 * v3552)) + (v3477 * v3553));
										v3461 = (((v3466 * v3551) + (v3471 * v3552)) + (v3476 * v3553));
										v3462 = (((v3465 * v3551) + (v3470 * v3552)) + (v3475 * v3553));
									}
									v3443 = (v3458 + v3460);
									v3444 = (v3457 + v3461);
									v3445 = (v3456 + v3462);
								}
								let v3554 = (((v3431 * (v3428 - v3445)) + (v3433 * (v3427 - v3444))) + (v3435 * (v3426 - v3443)));
								var v3555 = v3428;
								var v3556 = v3427;
								var v3557 = v3426;
								if (!((materials_[v66 + 4u].x != 0u) | (v3554 <= 0f))) {
									var v3558 = v3441;
									if v3442 {
										let v3559 = v3401 + v3440 * 27u;
										let v3560 = colliders_[v3559 + 24u];
										v3558 = (!(bitcast<f32>(v3560.x) >= 0f));
									}
									var v3561 = v3426;
									var v3562 = v3427;
									var v3563 = v3428;
									if v3558 {
										let v3564 = ((v465 * (((v3439 * min(max(((1.6f - (v3437 / v47)) * 1.3333334f), 0f), 1f)) * 3e+01f) * bitcast<f32>(materials_[v66 + 1u].y))) / v3415);
										let v3565 = (v3564 / (v3564 + 1f));
										let v3566 = (bitcast<f32>(materials_[v66 + 1u].x) * (v3565 * (-v3554)));
										let v3567 = (v3431 * v3566);
										let v3568 = (v3433 * v3566);
										let v3569 = (v3435 * v3566);
										var v3570 = false;
										if v3442 {
											let v3571 = v3401 + v3440 * 27u;
											let v3572 = colliders_[v3571 + 24u];
											let v3573 = bitcast<f32>(v3572.z);
											if (!(v3573 == 0f)) {
												if (!(((v3569 * v3569) + ((v3567 * v3567) + (v3568 * v3568))) == 0f)) {
													let v3574 = colliders_[v3571 + 21u];
													let v3575 = colliders_[v3571 + 22u];
													let v3576 = (v54 - bitcast<f32>(v3574.w));
													let v3577 = (v55 - bitcast<f32>(v3575.x));
													let v3578 = (v56 - bitcast<f32>(v3575.y));
													let v3579 = (1f / v3573);
													let v3580 = (v3579 * ((v3568 * v3578) - (v3569 * v3577)));
													let v3581 = (v3579 * ((v3569 * v3576) - (v3567 * v3578)));
													let v3582 = (v3579 * ((v3567 * v3577) - (v3568 * v3576)));
													let v3583 = v3416 * 2u + v3440 * 31u;
													let v3584 = wide_from_float(min(max((v3567 * (-16777216f)), (-1e+15f)), 1e+15f));
													let v3585 = u32(atomicAdd(&impulse_sums_[v3583 * 2u], i32(v3584.x)));
													let v3586 = (u32((v3585 > (v3584.x ^ 4294967295u))) + vec2u(v3584.y >> 0u, 0u).x);
													if (v3586 != 0u) {
														atomicAdd(&impulse_sums_[v3583 * 2u + 1u], i32(v3586));
													}
													let v3587 = wide_from_float(min(max((v3568 * (-16777216f)), (-1e+15f)), 1e+15f));
													let v3588 = u32(atomicAdd(&impulse_sums_[v3583 * 2u + 2u], i32(v3587.x)));
													let v3589 = (u32((v3588 > (v3587.x ^ 4294967295u))) + vec2u(v3587.y >> 0u, 0u).x);
													if (v3589 != 0u) {
														atomicAdd(&impulse_sums_[v3583 * 2u + 3u], i32(v3589));
													}
													let v3590 = wide_from_float(min(max((v3569 * (-16777216f)), (-1e+15f)), 1e+15f));
													let v3591 = u32(atomicAdd(&impulse_sums_[v3583 * 2u + 4u], i32(v3590.x)));
													let v3592 = (u32((v3591 > (v3590.x ^ 4294967295u))) + vec2u(v3590.y >> 0u, 0u).x);
													if (v3592 != 0u) {
														atomicAdd(&impulse_sums_[v3583 * 2u + 5u], i32(v3592));
													}
													let v3593 = wide_from_float(min(max((v3580 * 16777216f), (-1e+15f)), 1e+15f));
													let v3594 = u32(atomicAdd(&impulse_sums_[v3583 * 2u + 6u], i32(v3593.x)));
													let v3595 = (u32((v3594 > (v3593.x ^ 4294967295u))) + vec2u(v3593.y >> 0u, 0u).x);
													if (v3595 != 0u) {
														atomicAdd(&impulse_sums_[v3583 * 2u + 7u], i32(v3595));
													}
													let v3596 = wide_from_float(min(max((v3581 * 16777216f), (-1e+15f)), 1e+15f));
													let v3597 = u32(atomicAdd(&impulse_sums_[v3583 * 2u + 8u], i32(v3596.x)));
													let v3598 = (u32((v3597 > (v3596.x ^ 4294967295u))) + vec2u(v3596.y >> 0u, 0u).x);
													if (v3598 != 0u) {
														atomicAdd(&impulse_sums_[v3583 * 2u + 9u], i32(v3598));
													}
													let v3599 = wide_from_float(min(max((v3582 * 16777216f), (-1e+15f)), 1e+15f));
													let v3600 = u32(atomicAdd(&impulse_sums_[v3583 * 2u + 10u], i32(v3599.x)));
													let v3601 = (u32((v3600 > (v3599.x ^ 4294967295u))) + vec2u(v3599.y >> 0u, 0u).x);
													if (v3601 != 0u) {
														atomicAdd(&impulse_sums_[v3583 * 2u + 11u], i32(v3601));
													}
												}
											}
											let v3602 = colliders_[v3571 + 24u];
											v3570 = (v3602.w != 4294967295u);
										}
										if ((v3565 > 0.01f) & v3570) {
											let v3603 = (v3565 * bitcast<f32>(materials_[v66 + 1u].x));
											let v3604 = v3401 + v3440 * 27u;
											let v3605 = colliders_[v3604 + 24u];
											if (v3605.w != 4294967295u) {
												let v3606 = v3417 * 2u + v3605.w * 77u;
												let v3607 = bodies_[v3606 + 4u];
												let v3608 = bodies_[v3606 + 5u];
												let v3609 = (v54 - bitcast<f32>(v3607.y));
												let v3610 = (v55 - bitcast<f32>(v3608.x));
												let v3611 = (v56 - bitcast<f32>(v3608.y));
												let v3612 = ((v3435 * v3610) - (v3433 * v3611));
												let v3613 = ((v3431 * v3611) - (v3435 * v3609));
												let v3614 = ((v3433 * v3609) - (v3431 * v3610));
												let v3615 = bodies_[v3606 + 66u];
												let v3616 = bodies_[v3606 + 67u];
												let v3617 = bodies_[v3606 + 68u];
												let v3618 = bodies_[v3606 + 69u];
												let v3619 = bodies_[v3606 + 70u];
												let v3620 = ((v3612 * (((bitcast<f32>(v3615.y) * v3612) + (v3613 * bitcast<f32>(v3617.x))) + (v3614 * bitcast<f32>(v3618.y)))) + (v3613 * (((bitcast<f32>(v3616.x) * v3612) + (v3613 * bitcast<f32>(v3617.y))) + (v3614 * bitcast<f32>(v3619.x)))));
												let v3621 = v3416 * 2u + v3440 * 31u;
												let v3622 = ((v3603 * (bitcast<f32>(v3615.x) + (v3620 + (v3614 * (((v3612 * bitcast<f32>(v3616.y)) + (v3613 * bitcast<f32>(v3618.x))) + (v3614 * bitcast<f32>(v3619.y))))))) * 16777216f);
												let v3623 = wide_from_float(min(max(v3622, (-1e+15f)), 1e+15f));
												let v3624 = u32(atomicAdd(&impulse_sums_[v3621 * 2u + 12u], i32(v3623.x)));
												let v3625 = (u32((v3624 > (v3623.x ^ 4294967295u))) + vec2u(v3623.y >> 0u, 0u).x);
												if (v3625 != 0u) {
													atomicAdd(&impulse_sums_[v3621 * 2u + 13u], i32(v3625));
												}
												let v3626 = wide_from_float(min(max((v3603 * 16777216f), (-1e+15f)), 1e+15f));
												let v3627 = u32(atomicAdd(&impulse_sums_[v3621 * 2u + 14u], i32(v3626.x)));
												let v3628 = (u32((v3627 > (v3626.x ^ 4294967295u))) + vec2u(v3626.y >> 0u, 0u).x);
												if (v3628 != 0u) {
													atomicAdd(&impulse_sums_[v3621 * 2u + 15u], i32(v3628));
												}
											}
										}
										let v3629 = (v3554 * v3565);
										v3561 = (v3426 - (v3435 * v3629));
										v3562 = (v3427 - (v3433 * v3629));
										v3563 = (v3428 - (v3431 * v3629));
									}
									v3555 = v3563;
									v3556 = v3562;
									v3557 = v3561;
								}
								let v3630 = (v3425 + 1u);
								let v3631 = stack[102u];
								if (v3630 >= v3631) {
									v3422 = v3555;
									v3423 = v3556;
									v3424 = v3557;
									break;
								}
								else {
									v3418 = v3630;
									v3419 = v3557;
									v3420 = v3556;
									v3421 = v3555;
									continue;
								}
							}
							v3397 = v3424;
							v3398 = v3423;
							v3399 = v3422;
						}
						v3393 = v3399;
						v3394 = v3398;
						v3395 = v3397;
					}
					v473 = v3395;
					v474 = v3394;
					v475 = v3393;
					v476 = false;
				}
				var v3632 = v473;
				var v3633 = v474;
				var v3634 = v475;
				if v476 {
					var v3635 = f32();
					var v3636 = f32();
					var v3637 = true;
					if (!(v375 > 0f)) {
						let v3638 = (v58 * 2f);
						let v3639 = ((v3638 * v369) - v373);
						let v3640 = ((v3638 * v368) - v372);
						let v3641 = ((v3638 * v367) - v371);
						let v3642 = (v50 * v50);
						let v3643 = (1f / v3642);
						let v3644 = bitcast<f32>(signature_[1u].w);
						let v3645 = bitcast<f32>(signature_[2u].x);
						let v3646 = bitcast<f32>(signature_[2u].y);
						let v3647 = (((v380 - (sqrt(((v3639 * v3639) + ((v3641 * v3641) + (v3640 * v3640)))) * 2f)) - ((v3643 * (bitcast<f32>(signature_[18u].y) * 2f)) / v47)) - (max((v380 - (v3643 * ((v47 * 12f) * sqrt((((v3644 * v3644) + (v3645 * v3645)) + (v3646 * v3646)))))), 0f) * 0.11f));
						v3635 = ((min(max((2f - (sqrt(((v369 * v369) + ((v368 * v368) + (v367 * v367)))) * 6.6666665f)), 0f), 1f) * 0.95f) * max(v3647, 0f));
						v3636 = v3642;
						v3637 = false;
					}
					var v3648 = v3636;
					var v3649 = v3635;
					if v3637 {
						v3648 = (v50 * v50);
						v3649 = (min((0.4f / (sqrt(((v369 * v369) + ((v368 * v368) + (v367 * v367)))) + 1e-06f)), 1f) * (-v375));
					}
					let v3650 = (v3649 * 2f);
					let v3651 = (v365 * ((v3648 * v48) * v465));
					v3632 = (v64 + (v472 + (v3651 * ((v369 * v3650) - v373))));
					v3633 = (v63 + (v471 + (v3651 * ((v368 * v3650) - v372))));
					v3634 = (v62 + (v470 + (v3651 * ((v367 * v3650) - v371))));
				}
				var v3652 = v3632;
				var v3653 = v3633;
				var v3654 = v3634;
				if (!select(v381, true, (signature_[22u].y != 0u))) {
					let v3655 = neighbor_count_[v38];
					var v3656 = v3634;
					var v3657 = v3633;
					var v3658 = v3632;
					if (v3655 == 4294967295u) {
						let v3659 = signature_[23u].x;
						let v3660 = v3659 + v34;
						let v3661 = point_[v3660];
						let v3662 = (v3661.w + 2654435769u);
						let v3663 = (((v3662 >> 16u) ^ v3662) * 2246822507u);
						let v3664 = (((v3663 >> 13u) ^ v3663) * 3266489909u);
						let v3665 = ((v3664 >> 16u) ^ v3664);
						let v3666 = ((v46 * 3e+01f) * 0.577f);
						let v3667 = (v3666 * ((f32((v3665 & 1023u)) + (-511.5f)) * 0.001953125f));
						let v3668 = (v3666 * ((f32(((v3665 >> 10u) & 1023u)) + (-511.5f)) * 0.001953125f));
						let v3669 = (v3666 * ((f32(((v3664 >> 20u) & 1023u)) + (-511.5f)) * 0.001953125f));
						let v3670 = min(max((1f - (((v3632 * v3669) + ((v3634 * v3667) + (v3633 * v3668))) / max(((v3669 * v3669) + ((v3667 * v3667) + (v3668 * v3668))), 1e-30f))), 0f), 1f);
						v3656 = (v3634 + (v3667 * v3670));
						v3657 = (v3633 + (v3668 * v3670));
						v3658 = (v3632 + (v3669 * v3670));
					}
					let v3671 = (v54 + (v465 * v3656));
					let v3672 = (v55 + (v465 * v3657));
					let v3673 = (v56 + (v465 * v3658));
					let v3674 = bitcast<f32>(signature_[1u].y);
					let v3675 = (v46 * 0.98f);
					var v3676 = v3673;
					var v3677 = v3672;
					var v3678 = v3671;
					var v3679 = v3658;
					var v3680 = v3657;
					var v3681 = v3656;
					if v384 {
						let v3682 = bitcast<f32>(signature_[6u].z);
						let v3683 = bitcast<f32>(signature_[6u].w);
						let v3684 = bitcast<f32>(signature_[7u].x);
						let v3685 = (((v3682 * v3682) + (v3683 * v3683)) + (v3684 * v3684));
						var v3686 = f32();
						var v3687 = f32();
						var v3688 = f32();
						var v3689 = f32();
						var v3690 = f32();
						var v3691 = f32();
						var v3692 = f32();
						var v3693 = f32();
						var v3694 = f32();
						var v3695 = true;
						if (!((abs(v3674) * v3685) < 1e-20f)) {
							let v3696 = sqrt(v3685);
							let v3697 = (v3696 * (-v3674));
							let v3698 = (1f / v3696);
							let v3699 = (v3682 * v3698);
							let v3700 = (v3683 * v3698);
							let v3701 = (v3684 * v3698);
							let v3702 = (abs(v3697) < 0.03f);
							var v3703 = f32();
							var v3704 = true;
							if (!v3702) {
								v3703 = sin(v3697);
								v3704 = false;
							}
							var v3705 = v3703;
							if v3704 {
								v3705 = (v3697 * (1f - ((v3697 * v3697) / 6f)));
							}
							let v3706 = select((1f - cos(v3697)), (v3697 * (v3705 * 0.5f)), v3702);
							let v3707 = bitcast<f32>(signature_[2u].w);
							let v3708 = bitcast<f32>(signature_[3u].x);
							let v3709 = bitcast<f32>(signature_[3u].y);
							let v3710 = ((v3700 * v3709) - (v3701 * v3708));
							let v3711 = ((v3701 * v3707) - (v3699 * v3709));
							let v3712 = ((v3699 * v3708) - (v3700 * v3707));
							let v3713 = bitcast<f32>(signature_[3u].z);
							let v3714 = bitcast<f32>(signature_[3u].w);
							let v3715 = bitcast<f32>(signature_[4u].x);
							let v3716 = ((v3700 * v3715) - (v3701 * v3714));
							let v3717 = ((v3701 * v3713) - (v3699 * v3715));
							let v3718 = ((v3699 * v3714) - (v3700 * v3713));
							let v3719 = bitcast<f32>(signature_[4u].y);
							let v3720 = bitcast<f32>(signature_[4u].z);
							let v3721 = bitcast<f32>(signature_[4u].w);
							let v3722 = ((v3700 * v3721) - (v3701 * v3720));
							let v3723 = ((v3701 * v3719) - (v3699 * v3721));
							let v3724 = ((v3699 * v3720) - (v3700 * v3719));
							v3686 = ((v3721 + (v3705 * v3724)) + (v3706 * ((v3699 * v3723) - (v3700 * v3722))));
							v3687 = ((v3720 + (v3705 * v3723)) + (v3706 * ((v3701 * v3722) - (v3699 * v3724))));
							v3688 = ((v3719 + (v3705 * v3722)) + (v3706 * ((v3700 * v3724) - (v3701 * v3723))));
							v3689 = ((v3715 + (v3705 * v3718)) + (v3706 * ((v3699 * v3717) - (v3700 * v3716))));
							v3690 = ((v3714 + (v3705 * v3717)) + (v3706 * ((v3701 * v3716) - (v3699 * v3718))));
							v3691 = ((v3713 + (v3705 * v3716)) + (v3706 * ((v3700 * v3718) - (v3701 * v3717))));
							v3692 = ((v3707 + (v3705 * v3710)) + (v3706 * ((v3700 * v3712) - (v3701 * v3711))));
							v3693 = ((v3708 + (v3705 * v3711)) + (v3706 * ((v3701 * v3710) - (v3699 * v3712))));
							v3694 = ((v3709 + (v3705 * v3712)) + (v3706 * ((v3699 * v3711) - (v3700 * v3710))));
							v3695 = false;
						}
						var v3725 = v3694;
						var v3726 = v3693;
						var v3727 = v3692;
						var v3728 = v3691;
						var v3729 = v3690;
						var v3730 = v3689;
						var v3731 = v3688;
						var v3732 = v3687;
						var v3733 = v3686;
						if v3695 {
							v3725 = bitcast<f32>(signature_[3u].y);
							v3726 = bitcast<f32>(signature_[3u].x);
							v3727 = bitcast<f32>(signature_[2u].w);
							v3728 = bitcast<f32>(signature_[3u].z);
							v3729 = bitcast<f32>(signature_[3u].w);
							v3730 = bitcast<f32>(signature_[4u].x);
							v3731 = bitcast<f32>(signature_[4u].y);
							v3732 = bitcast<f32>(signature_[4u].z);
							v3733 = bitcast<f32>(signature_[4u].w);
						}
						let v3734 = bitcast<f32>(signature_[5u].w);
						let v3735 = bitcast<f32>(signature_[6u].x);
						let v3736 = bitcast<f32>(signature_[6u].y);
						let v3737 = (bitcast<f32>(signature_[5u].x) - (v3674 * v3734));
						let v3738 = (bitcast<f32>(signature_[5u].y) - (v3674 * v3735));
						let v3739 = (bitcast<f32>(signature_[5u].z) - (v3674 * v3736));
						let v3740 = (v3671 - v3737);
						let v3741 = (v3672 - v3738);
						let v3742 = (v3673 - v3739);
						let v3743 = (((v3727 * v3740) + (v3726 * v3741)) + (v3725 * v3742));
						let v3744 = (((v3728 * v3740) + (v3729 * v3741)) + (v3730 * v3742));
						let v3745 = (((v3731 * v3740) + (v3732 * v3741)) + (v3733 * v3742));
						let v3746 = max((bitcast<f32>(signature_[7u].y) - v3675), 0f);
						let v3747 = max((bitcast<f32>(signature_[7u].z) - v3675), 0f);
						let v3748 = max((bitcast<f32>(signature_[7u].w) - v3675), 0f);
						var v3749 = v3673;
						var v3750 = v3672;
						var v3751 = v3671;
						var v3752 = v3658;
						var v3753 = v3657;
						var v3754 = v3656;
						if ((!(abs(v3745) <= v3748)) | ((!(abs(v3743) <= v3746)) | (!(abs(v3744) <= v3747)))) {
							let v3755 = min(max(v3743, (-v3746)), v3746);
							let v3756 = min(max(v3744, (-v3747)), v3747);
							let v3757 = min(max(v3745, (-v3748)), v3748);
							let v3758 = ((v3731 * v3757) + ((v3727 * v3755) + (v3728 * v3756)));
							let v3759 = ((v3732 * v3757) + ((v3726 * v3755) + (v3729 * v3756)));
							let v3760 = ((v3733 * v3757) + ((v3725 * v3755) + (v3730 * v3756)));
							let v3761 = (v3734 + ((v3683 * v3760) - (v3684 * v3759)));
							let v3762 = (v3735 + ((v3684 * v3758) - (v3682 * v3760)));
							let v3763 = (v3736 + ((v3682 * v3759) - (v3683 * v3758)));
							let v3764 = (v3656 - v3761);
							let v3765 = (v3657 - v3762);
							let v3766 = (v3658 - v3763);
							let v3767 = (select((-0f), 1f, (v3755 == v3743)) * ((v3725 * v3766) + ((v3727 * v3764) + (v3726 * v3765))));
							let v3768 = (select((-0f), 1f, (v3756 == v3744)) * ((v3730 * v3766) + ((v3728 * v3764) + (v3729 * v3765))));
							let v3769 = (select((-0f), 1f, (v3757 == v3745)) * ((v3733 * v3766) + ((v3731 * v3764) + (v3732 * v3765))));
							v3749 = (v3739 + v3760);
							v3750 = (v3738 + v3759);
							v3751 = (v3737 + v3758);
							v3752 = (v3763 + ((v3733 * v3769) + ((v3725 * v3767) + (v3730 * v3768))));
							v3753 = (v3762 + ((v3732 * v3769) + ((v3726 * v3767) + (v3729 * v3768))));
							v3754 = (v3761 + ((v3731 * v3769) + ((v3727 * v3767) + (v3728 * v3768))));
						}
						v3676 = v3749;
						v3677 = v3750;
						v3678 = v3751;
						v3679 = v3752;
						v3680 = v3753;
						v3681 = v3754;
					}
					var v3770 = true;
					if v451 {
						let v3771 = (v3678 - v54);
						let v3772 = (v3677 - v55);
						let v3773 = (v3676 - v56);
						let v3774 = v450 * 2u + v34;
						let v3775 = nearby_[v3774];
						let v3776 = (bitcast<f32>(v3775.y) - sqrt((((v3771 * v3771) + (v3772 * v3772)) + (v3773 * v3773))));
						var v3777 = true;
						if (!(v3776 > (v46 * select(3.2f, 2.5f, (signature_[9u].x == 0u))))) {
							let v3778 = signature_[24u].x;
							let v3779 = u32(atomicAdd(&state_[v33 * 4u + 5u], u32(1u)));
							let v3780 = v3778 * 4u + v3779;
							near_colliders_[v3780] = v34;
							v3777 = false;
						}
						var v3781 = false;
						if v3777 {
							nearby_[v3774].y = bitcast<u32>(v3776);
							v3781 = true;
						}
						v3770 = v3781;
					}
					var v3782 = v3656;
					var v3783 = v3657;
					var v3784 = v3658;
					if v3770 {
						let v3785 = signature_[23u].x;
						let v3786 = v3785 + v34;
						point_[v3786].x = bitcast<u32>(v3678);
						point_[v3786].y = bitcast<u32>(v3677);
						point_[v3786].z = bitcast<u32>(v3676);
						v3782 = v3681;
						v3783 = v3680;
						v3784 = v3679;
					}
					v3652 = min(max(v3784, (-1e+15f)), 1e+15f);
					v3653 = min(max(v3783, (-1e+15f)), 1e+15f);
					v3654 = min(max(v3782, (-1e+15f)), 1e+15f);
				}
				v40 = v61.w;
				v41 = v3652;
				v42 = v3653;
				v43 = v3654;
				v44 = true;
				v45 = false;
			}
			var v3787 = v40;
			var v3788 = v41;
			var v3789 = v42;
			var v3790 = v43;
			var v3791 = v44;
			if v45 {
				var v3792 = u32();
				var v3793 = v44;
				if (signature_[19u].z < 2u) {
					let v3794 = signature_[24u].z;
					let v3795 = v3794 + v34;
					let v3796 = motion_[v3795];
					v3792 = v3796.w;
					v3793 = true;
				}
				v3787 = v3792;
				v3788 = 0f;
				v3789 = 0f;
				v3790 = 0f;
				v3791 = v3793;
			}
			if v3791 {
				let v3797 = signature_[25u].x;
				let v3798 = v3797 + v34;
				motion_next_[v3798] = vec4u(bitcast<u32>(v3790), bitcast<u32>(v3789), bitcast<u32>(v3788), v3787);
			}
		}
	}
}

@group(0) @binding(0) var<uniform> signature_: array<vec4u, 32>;
@group(0) @binding(19) var<uniform> materials_: array<vec4u, 80>;
@group(0) @binding(23) var<storage, read> collider_bvh_: array<vec4u>;
@group(0) @binding(25) var<storage, read> colliders_: array<vec4u>;
@group(0) @binding(29) var<storage, read> neighbors_: array<vec4u>;
@group(0) @binding(30) var<storage, read> neighbor_count_: array<u32>;
@group(0) @binding(36) var<storage, read> cell_start_: array<u32>;
@group(0) @binding(37) var<storage, read> point_: array<vec4u>;
@group(0) @binding(38) var<storage, read> motion_: array<vec4u>;
@group(0) @binding(39) var<storage, read> nearby_: array<vec2u>;
@group(0) @binding(40) var<storage, read> contacts_: array<vec4u>;
@group(0) @binding(41) var<storage, read_write> state_: array<atomic<i32>>;
@group(0) @binding(64) var<storage, read> pool_: array<vec4u>;
fn wide_from_float(x: f32) -> vec2u {
	let size = trunc(abs(x));
	let high = floor(size * 0x1p-32f);
	return negate_if(vec2u(u32(size - high * 0x1p32f), u32(high)), x < 0.0);
}
fn float_from_wide(x: vec2u, is_signed: bool) -> f32 {
	let is_negative = is_signed && i32(x.y) < 0;
	let size = vec2f(negate_if(x, is_negative));
	return (size.y * 0x1p32f + size.x) * select(1.0, -1.0, is_negative);
}
fn negate_if(x: vec2u, negates: bool) -> vec2u {
	return select(x, wide_add(~x, vec2u(1u, 0u)), negates);
}
fn wide_add(a: vec2u, b: vec2u) -> vec2u {
	return a + b + vec2u(0u, u32(a.x > ~b.x));
}
@compute @workgroup_size(128)
fn main(@builtin(workgroup_id) group: vec3u, @builtin(local_invocation_index) lane: u32) {
	let block = group.x + group.y * 32768u;
	var stack: array<u32, 128>;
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
		let v7 = signature_[20u].z;
		let v8 = u32(atomicLoad(&state_[v7 * 4u + 24u]));
		let v9 = u32(atomicLoad(&state_[v7 * 4u + 25u]));
		let v10 = u32(atomicLoad(&state_[v7 * 4u + 26u]));
		let v11 = u32(atomicLoad(&state_[v7 * 4u + 27u]));
		let v12 = u32(atomicLoad(&state_[v7 * 4u + 28u]));
		let v13 = u32(atomicLoad(&state_[v7 * 4u + 29u]));
		let v14 = u32(atomicLoad(&state_[v7 * 4u + 30u]));
		let v15 = u32(atomicLoad(&state_[v7 * 4u + 31u]));
		let v16 = (1f / float_from_wide(wide_add(vec2u(v14, v15), vec2u(1u, 0u)), false));
		let v17 = (v16 * float_from_wide(vec2u(v8, v9), true));
		let v18 = (v16 * float_from_wide(vec2u(v10, v11), true));
		let v19 = (v16 * float_from_wide(vec2u(v12, v13), true));
		let v20 = bitcast<f32>(signature_[16u].z);
		let v21 = (1f / (v20 * v20));
		let v22 = u32(atomicLoad(&state_[v7 * 4u]));
		let v23 = (v6 << 2u);
		var v24 = 0u;
		var v25 = vec2u(0u, 0u);
		var v26 = 0u;
		if (v23 < v22) {
			let v27 = (v22 + 4294967295u);
			let v28 = signature_[19u].x;
			let v29 = signature_[9u].z;
			let v30 = signature_[15u].x;
			let v31 = signature_[18u].z;
			let v32 = signature_[14u].z;
			let v33 = signature_[16u].x;
			let v34 = (signature_[8u].x != 0u);
			let v35 = bitcast<f32>(signature_[21u].x);
			let v36 = bitcast<f32>(signature_[4u].z);
			let v37 = bitcast<f32>(signature_[4u].w);
			let v38 = bitcast<f32>(signature_[5u].x);
			let v39 = bitcast<f32>(signature_[2u].y);
			let v40 = bitcast<f32>(signature_[2u].z);
			let v41 = bitcast<f32>(signature_[2u].w);
			let v42 = bitcast<f32>(signature_[3u].x);
			let v43 = bitcast<f32>(signature_[3u].y);
			let v44 = bitcast<f32>(signature_[3u].z);
			let v45 = bitcast<f32>(signature_[3u].w);
			let v46 = bitcast<f32>(signature_[4u].x);
			let v47 = bitcast<f32>(signature_[4u].y);
			let v48 = bitcast<f32>(signature_[6u].x);
			let v49 = bitcast<f32>(signature_[6u].y);
			let v50 = bitcast<f32>(signature_[6u].z);
			let v51 = (((v48 * v48) + (v49 * v49)) + (v50 * v50));
			let v52 = (!((abs(v35) * v51) < 1e-20f));
			let v53 = sqrt(v51);
			let v54 = (v35 * v53);
			let v55 = (1f / v53);
			let v56 = (v48 * v55);
			let v57 = (v49 * v55);
			let v58 = (v50 * v55);
			let v59 = (abs(v54) < 0.03f);
			let v60 = ((v41 * v57) - (v40 * v58));
			let v61 = ((v39 * v58) - (v41 * v56));
			let v62 = ((v40 * v56) - (v39 * v57));
			let v63 = ((v44 * v57) - (v43 * v58));
			let v64 = ((v42 * v58) - (v44 * v56));
			let v65 = ((v43 * v56) - (v42 * v57));
			let v66 = ((v47 * v57) - (v46 * v58));
			let v67 = ((v45 * v58) - (v47 * v56));
			let v68 = ((v46 * v56) - (v45 * v57));
			let v69 = bitcast<f32>(signature_[5u].y);
			let v70 = bitcast<f32>(signature_[5u].z);
			let v71 = bitcast<f32>(signature_[5u].w);
			let v72 = (v36 + (v35 * v69));
			let v73 = (v37 + (v35 * v70));
			let v74 = (v38 + (v35 * v71));
			let v75 = bitcast<f32>(signature_[6u].w);
			let v76 = bitcast<f32>(signature_[7u].x);
			let v77 = bitcast<f32>(signature_[7u].y);
			let v78 = bitcast<f32>(signature_[0u].z);
			let v79 = (v78 * select(3.2f, 2.5f, (signature_[8u].z == 0u)));
			let v80 = signature_[19u].z;
			let v81 = (signature_[19u].w != 0u);
			let v82 = signature_[20u].x;
			let v83 = signature_[12u].z;
			let v84 = (signature_[13u].x != 0u);
			let v85 = bitcast<f32>(signature_[10u].x);
			let v86 = bitcast<f32>(signature_[10u].y);
			let v87 = bitcast<f32>(signature_[10u].z);
			let v88 = bitcast<f32>(signature_[10u].w);
			let v89 = bitcast<f32>(signature_[11u].x);
			let v90 = bitcast<f32>(signature_[11u].y);
			let v91 = (v78 * v78);
			let v92 = signature_[11u].z;
			let v93 = (v78 * 0.25f);
			let v94 = (v93 * 2f);
			let v95 = (v93 * 0.99f);
			let v96 = bitcast<f32>(signature_[0u].w);
			let v97 = bitcast<f32>(signature_[17u].w);
			let v98 = (v17 * v97);
			let v99 = (v18 * v97);
			let v100 = (v19 * v97);
			let v101 = signature_[18u].x;
			let v102 = select(sin(v54), (v54 * (1f - ((v54 * v54) / 6f))), v59);
			let v103 = select((1f - cos(v54)), (v54 * (v102 * 0.5f)), v59);
			let v104 = ((v39 + (v60 * v102)) + (((v57 * v62) - (v58 * v61)) * v103));
			let v105 = ((v40 + (v61 * v102)) + (((v58 * v60) - (v56 * v62)) * v103));
			let v106 = ((v41 + (v62 * v102)) + (((v56 * v61) - (v57 * v60)) * v103));
			let v107 = ((v42 + (v63 * v102)) + (((v57 * v65) - (v58 * v64)) * v103));
			let v108 = ((v43 + (v64 * v102)) + (((v58 * v63) - (v56 * v65)) * v103));
			let v109 = ((v44 + (v65 * v102)) + (((v56 * v64) - (v57 * v63)) * v103));
			let v110 = ((v45 + (v66 * v102)) + (((v57 * v68) - (v58 * v67)) * v103));
			let v111 = ((v46 + (v67 * v102)) + (((v58 * v66) - (v56 * v68)) * v103));
			let v112 = ((v47 + (v68 * v102)) + (((v56 * v67) - (v57 * v66)) * v103));
			var v113 = v23;
			var v114 = 0f;
			var v115 = vec2u(0u, 0u);
			var v116 = 0u;
			var v117 = v6;
			var v118 = u32();
			var v119 = vec2u();
			var v120 = f32();
			loop {
				let v121 = v113;
				let v122 = v114;
				let v123 = v115;
				let v124 = v116;
				let v125 = v117;
				let v126 = (((v125 >> 16u) ^ v125) * 2246822507u);
				let v127 = (((v126 >> 13u) ^ v126) * 3266489909u);
				let v128 = min(((((v127 >> 16u) ^ v127) & 3u) | v121), v27);
				let v129 = v28 + v128;
				let v130 = motion_[v129];
				let v131 = bitcast<f32>(v130.x);
				let v132 = bitcast<f32>(v130.y);
				let v133 = bitcast<f32>(v130.z);
				let v134 = v29 + ((v130.w >> 24u) & 15u) * 5u;
				let v135 = v30 * 4u + v128;
				let v136 = neighbor_count_[v135];
				var v137 = v124;
				var v138 = v123;
				var v139 = v122;
				if (v136 >= 6u) {
					var v140 = v122;
					var v141 = v123;
					var v142 = v124;
					if (materials_[v134 + 4u].x == 0u) {
						let v143 = v31 + v128;
						let v144 = point_[v143];
						let v145 = bitcast<f32>(v144.x);
						let v146 = bitcast<f32>(v144.y);
						let v147 = bitcast<f32>(v144.z);
						var v148 = 0f;
						if (v136 != 4294967295u) {
							let v149 = v32 + v128;
							let v150 = neighbors_[v149];
							var v151 = v150.w;
							var v152 = v150.z;
							var v153 = v150.y;
							var v154 = v150.x;
							var v155 = 0u;
							var v156 = 0f;
							var v157 = f32();
							loop {
								let v158 = v151;
								let v159 = v152;
								let v160 = v153;
								let v161 = v154;
								let v162 = v155;
								let v163 = v156;
								let v164 = (v162 + 4u);
								let v165 = (v136 > v164);
								let v166 = (!v165);
								var v167 = v161;
								var v168 = v160;
								var v169 = v159;
								var v170 = v158;
								if v165 {
									let v171 = v149 + (((v162 >> 2u) + 1u) * v33);
									let v172 = neighbors_[v171];
									v167 = v172.x;
									v168 = v172.y;
									v169 = v172.z;
									v170 = v172.w;
								}
								let v173 = v28 + v161;
								let v174 = motion_[v173];
								let v175 = (bitcast<f32>(v174.x) - v131);
								let v176 = (bitcast<f32>(v174.y) - v132);
								let v177 = (bitcast<f32>(v174.z) - v133);
								let v178 = v28 + v160;
								let v179 = motion_[v178];
								let v180 = (bitcast<f32>(v179.x) - v131);
								let v181 = (bitcast<f32>(v179.y) - v132);
								let v182 = (bitcast<f32>(v179.z) - v133);
								let v183 = v28 + v159;
								let v184 = motion_[v183];
								let v185 = (bitcast<f32>(v184.x) - v131);
								let v186 = (bitcast<f32>(v184.y) - v132);
								let v187 = (bitcast<f32>(v184.z) - v133);
								let v188 = max(max(max(v163, (((v175 * v175) + (v176 * v176)) + (v177 * v177))), (((v180 * v180) + (v181 * v181)) + (v182 * v182))), (((v185 * v185) + (v186 * v186)) + (v187 * v187)));
								let v189 = v28 + v158;
								let v190 = motion_[v189];
								let v191 = (bitcast<f32>(v190.x) - v131);
								let v192 = (bitcast<f32>(v190.y) - v132);
								let v193 = (bitcast<f32>(v190.z) - v133);
								let v194 = max(v188, (((v191 * v191) + (v192 * v192)) + (v193 * v193)));
								if v166 {
									v157 = v194;
									break;
								}
								else {
									v151 = v170;
									v152 = v169;
									v153 = v168;
									v154 = v167;
									v155 = v164;
									v156 = v194;
									continue;
								}
							}
							v148 = v157;
						}
						var v195 = false;
						var v196 = v148;
						if v34 {
							let v197 = (v145 - v36);
							let v198 = (v146 - v37);
							let v199 = (v147 - v38);
							let v200 = abs((((v39 * v197) + (v40 * v198)) + (v41 * v199)));
							let v201 = abs((((v42 * v197) + (v43 * v198)) + (v44 * v199)));
							let v202 = abs((((v45 * v197) + (v46 * v198)) + (v47 * v199)));
							var v203 = v41;
							var v204 = v40;
							var v205 = v39;
							var v206 = v42;
							var v207 = v43;
							var v208 = v44;
							var v209 = v45;
							var v210 = v46;
							var v211 = v47;
							if v52 {
								v203 = v106;
								v204 = v105;
								v205 = v104;
								v206 = v107;
								v207 = v108;
								v208 = v109;
								v209 = v110;
								v210 = v111;
								v211 = v112;
							}
							let v212 = (((v35 * v131) + v145) - v72);
							let v213 = (((v35 * v132) + v146) - v73);
							let v214 = (((v35 * v133) + v147) - v74);
							let v215 = min(min((v75 - max(v200, abs(((v214 * v203) + ((v213 * v204) + (v212 * v205)))))), (v76 - max(v201, abs((((v212 * v206) + (v213 * v207)) + (v214 * v208)))))), (v77 - max(v202, abs((((v212 * v209) + (v213 * v210)) + (v214 * v211))))));
							var v216 = false;
							var v217 = v148;
							if (v215 < v79) {
								let v218 = (v131 - (v69 + ((v49 * v199) - (v50 * v198))));
								let v219 = (v132 - (v70 + ((v50 * v197) - (v48 * v199))));
								let v220 = (v133 - (v71 + ((v48 * v198) - (v49 * v197))));
								v216 = true;
								v217 = max(((v220 * v220) + ((v218 * v218) + (v219 * v219))), v148);
							}
							v195 = v216;
							v196 = v217;
						}
						var v221 = 0u;
						var v222 = 0u;
						var v223 = 0u;
						if v81 {
							let v224 = v80 * 2u + v128;
							let v225 = v82 + v128 * 2u;
							let v226 = nearby_[v224];
							v221 = v226.x;
							v222 = v33;
							v223 = v225;
						}
						var v227 = v196;
						var v228 = v195;
						if (v221 != 0u) {
							var v229 = 0u;
							var v230 = v196;
							var v231 = f32();
							loop {
								let v232 = v229;
								let v233 = v230;
								let v234 = v223 + (v232 * v222) * 2u;
								let v235 = contacts_[v234 + 1u];
								let v236 = v83 + v235.w * 25u;
								let v237 = colliders_[v236 + 20u];
								let v238 = colliders_[v236 + 21u];
								let v239 = bitcast<f32>(v238.y);
								let v240 = bitcast<f32>(v238.z);
								let v241 = bitcast<f32>(v238.w);
								let v242 = colliders_[v236 + 19u];
								let v243 = (v145 - bitcast<f32>(v242.w));
								let v244 = (v146 - bitcast<f32>(v237.x));
								let v245 = (v147 - bitcast<f32>(v237.y));
								let v246 = (v131 - (bitcast<f32>(v237.z) + ((v240 * v245) - (v241 * v244))));
								let v247 = (v132 - (bitcast<f32>(v237.w) + ((v241 * v243) - (v239 * v245))));
								let v248 = (v133 - (bitcast<f32>(v238.x) + ((v239 * v244) - (v240 * v243))));
								let v249 = max(((v248 * v248) + ((v246 * v246) + (v247 * v247))), v233);
								let v250 = (v232 + 1u);
								if (v250 == v221) {
									v231 = v249;
									break;
								}
								else {
									v229 = v250;
									v230 = v249;
									continue;
								}
							}
							v227 = v231;
							v228 = true;
						}
						let v251 = ((v35 * v131) + v145);
						let v252 = ((v35 * v132) + v146);
						let v253 = ((v35 * v133) + v147);
						let v254 = min(v145, v251);
						let v255 = min(v146, v252);
						let v256 = min(v147, v253);
						let v257 = max(v145, v251);
						let v258 = max(v146, v252);
						let v259 = max(v147, v253);
						var v260 = v227;
						var v261 = v228;
						if v84 {
							let v262 = max(max((v85 - v257), ((v254 - v88) + 0f)), 0f);
							let v263 = max(max((v86 - v258), ((v255 - v89) + 0f)), 0f);
							let v264 = max(max((v87 - v259), ((v256 - v90) + 0f)), 0f);
							var v265 = v228;
							var v266 = v227;
							if (!((((v262 * v262) + (v263 * v263)) + (v264 * v264)) >= v91)) {
								let v267 = collider_bvh_[v92];
								let v268 = collider_bvh_[v92 + 1u];
								let v269 = max(max((bitcast<f32>(v267.x) - v257), ((v254 - bitcast<f32>(v268.x)) + 0f)), 0f);
								let v270 = max(max((bitcast<f32>(v267.y) - v258), ((v255 - bitcast<f32>(v268.y)) + 0f)), 0f);
								let v271 = max(max((bitcast<f32>(v267.z) - v259), ((v256 - bitcast<f32>(v268.z)) + 0f)), 0f);
								var v272 = v227;
								var v273 = v228;
								var v274 = (((v269 * v269) + (v270 * v270)) + (v271 * v271));
								var v275 = (v268.w | (v267.w << 3u));
								var v276 = 0u;
								var v277 = bool();
								var v278 = f32();
								loop {
									let v279 = v272;
									let v280 = v273;
									let v281 = v274;
									let v282 = v275;
									let v283 = v276;
									let v284 = (v281 < v91);
									let v285 = (v282 & 7u);
									var v286 = v282;
									var v287 = v283;
									var v288 = v284;
									var v289 = v285;
									if (v284 & (v285 == 0u)) {
										var v290 = v283;
										var v291 = v282;
										var v292 = u32();
										var v293 = bool();
										var v294 = u32();
										var v295 = u32();
										loop {
											let v296 = v290;
											let v297 = v291;
											let v298 = v92 + (v297 >> 3u) * 2u;
											let v299 = collider_bvh_[v298];
											let v300 = collider_bvh_[v298 + 1u];
											let v301 = (v300.w | (v299.w << 3u));
											let v302 = max(max((bitcast<f32>(v299.x) - v257), ((v254 - bitcast<f32>(v300.x)) + 0f)), 0f);
											let v303 = max(max((bitcast<f32>(v299.y) - v258), ((v255 - bitcast<f32>(v300.y)) + 0f)), 0f);
											let v304 = max(max((bitcast<f32>(v299.z) - v259), ((v256 - bitcast<f32>(v300.z)) + 0f)), 0f);
											let v305 = (((v302 * v302) + (v303 * v303)) + (v304 * v304));
											let v306 = collider_bvh_[v298 + 2u];
											let v307 = collider_bvh_[v298 + 3u];
											let v308 = (v307.w | (v306.w << 3u));
											let v309 = max(max((bitcast<f32>(v306.x) - v257), ((v254 - bitcast<f32>(v307.x)) + 0f)), 0f);
											let v310 = max(max((bitcast<f32>(v306.y) - v258), ((v255 - bitcast<f32>(v307.y)) + 0f)), 0f);
											let v311 = max(max((bitcast<f32>(v306.z) - v259), ((v256 - bitcast<f32>(v307.z)) + 0f)), 0f);
											let v312 = (((v309 * v309) + (v310 * v310)) + (v311 * v311));
											let v313 = (v305 <= v312);
											let v314 = select(v305, v312, v313);
											let v315 = select(v308, v301, v313);
											let v316 = select(v312, v305, v313);
											var v317 = v296;
											if (v314 < v91) {
												stack[v296 * 2u + 64u] = select(v301, v308, v313);
												stack[v296 * 2u + 65u] = bitcast<u32>(v314);
												v317 = (v296 + 1u);
											}
											let v318 = (v316 < v91);
											let v319 = (v315 & 7u);
											if (!(v318 & (v319 == 0u))) {
												v292 = v317;
												v293 = v318;
												v294 = v319;
												v295 = v315;
												break;
											}
											else {
												v290 = v317;
												v291 = v315;
												continue;
											}
										}
										v286 = v295;
										v287 = v292;
										v288 = v293;
										v289 = v294;
									}
									var v320 = v280;
									var v321 = v279;
									if (v288 & (v289 != 0u)) {
										let v322 = v83 + (v286 >> 3u) * 25u;
										var v323 = 0u;
										var v324 = v280;
										var v325 = v279;
										var v326 = f32();
										var v327 = bool();
										loop {
											let v328 = v323;
											let v329 = v324;
											let v330 = v325;
											let v331 = (!v329);
											let v332 = v322 + v328 * 25u;
											let v333 = colliders_[v332 + 20u];
											let v334 = bitcast<f32>(v333.z);
											let v335 = bitcast<f32>(v333.w);
											let v336 = colliders_[v332 + 21u];
											let v337 = bitcast<f32>(v336.x);
											let v338 = bitcast<f32>(v336.y);
											let v339 = bitcast<f32>(v336.z);
											let v340 = bitcast<f32>(v336.w);
											let v341 = colliders_[v332 + 19u];
											let v342 = bitcast<f32>(v341.w);
											let v343 = bitcast<f32>(v333.x);
											let v344 = bitcast<f32>(v333.y);
											let v345 = (v145 - v342);
											let v346 = (v146 - v343);
											let v347 = (v147 - v344);
											let v348 = (v131 - (v334 + ((v339 * v347) - (v340 * v346))));
											let v349 = (v132 - (v335 + ((v340 * v345) - (v338 * v347))));
											let v350 = (v133 - (v337 + ((v338 * v346) - (v339 * v345))));
											let v351 = colliders_[v332 + 23u];
											var v352 = v330;
											var v353 = v329;
											if (!(bitcast<f32>(v351.y) > 0f)) {
												var v354 = v331;
												if v329 {
													v354 = (!(((v350 * v350) + ((v348 * v348) + (v349 * v349))) <= v330));
												}
												var v355 = true;
												var v356 = v330;
												if v354 {
													let v357 = colliders_[v332 + 17u];
													let v358 = bitcast<f32>(v357.z);
													let v359 = bitcast<f32>(v357.w);
													let v360 = colliders_[v332 + 18u];
													let v361 = bitcast<f32>(v360.x);
													let v362 = bitcast<f32>(v360.y);
													let v363 = bitcast<f32>(v360.z);
													let v364 = bitcast<f32>(v360.w);
													let v365 = colliders_[v332 + 19u];
													let v366 = bitcast<f32>(v365.x);
													let v367 = bitcast<f32>(v365.y);
													let v368 = bitcast<f32>(v365.z);
													let v369 = (((v338 * v338) + (v339 * v339)) + (v340 * v340));
													let v370 = sqrt(v369);
													let v371 = min((floor((v35 * (v370 * 2f))) + 1f), 8f);
													var v372 = v329;
													var v373 = v330;
													if (v371 >= 1f) {
														let v374 = (1f / v370);
														let v375 = (v338 * v374);
														let v376 = (v339 * v374);
														let v377 = (v340 * v374);
														let v378 = ((v376 * v361) - (v377 * v359));
														let v379 = ((v377 * v358) - (v375 * v361));
														let v380 = ((v375 * v359) - (v376 * v358));
														let v381 = ((v376 * v380) - (v377 * v379));
														let v382 = ((v377 * v378) - (v375 * v380));
														let v383 = ((v375 * v379) - (v376 * v378));
														let v384 = ((v376 * v364) - (v377 * v363));
														let v385 = ((v377 * v362) - (v375 * v364));
														let v386 = ((v375 * v363) - (v376 * v362));
														let v387 = ((v376 * v386) - (v377 * v385));
														let v388 = ((v377 * v384) - (v375 * v386));
														let v389 = ((v375 * v385) - (v376 * v384));
														let v390 = ((v376 * v368) - (v377 * v367));
														let v391 = ((v377 * v366) - (v375 * v368));
														let v392 = ((v375 * v367) - (v376 * v366));
														let v393 = ((v376 * v392) - (v377 * v391));
														let v394 = ((v377 * v390) - (v375 * v392));
														let v395 = ((v375 * v391) - (v376 * v390));
														let v396 = colliders_[v332 + 2u];
														let v397 = (v396.x != 5u);
														let v398 = ((v350 * v350) + ((v348 * v348) + (v349 * v349)));
														var v399 = (((v345 * v366) + (v346 * v367)) + (v347 * v368));
														var v400 = (((v345 * v362) + (v346 * v363)) + (v347 * v364));
														var v401 = (((v345 * v358) + (v346 * v359)) + (v347 * v361));
														var v402 = 1f;
														var v403 = v329;
														var v404 = v330;
														var v405 = f32();
														var v406 = bool();
														loop {
															let v407 = v399;
															let v408 = v400;
															let v409 = v401;
															let v410 = v402;
															let v411 = v403;
															let v412 = v404;
															let v413 = ((v35 * v410) / v371);
															var v414 = v368;
															var v415 = v367;
															var v416 = v366;
															var v417 = v364;
															var v418 = v363;
															var v419 = v362;
															var v420 = v358;
															var v421 = v359;
															var v422 = v361;
															if (!((v369 * abs(v413)) < 1e-20f)) {
																let v423 = (v370 * v413);
																let v424 = (abs(v423) < 0.03f);
																var v425 = f32();
																var v426 = true;
																if (!v424) {
																	v425 = sin(v423);
																	v426 = false;
																}
																var v427 = v425;
																if v426 {
																	v427 = (v423 * (1f - ((v423 * v423) / 6f)));
																}
																let v428 = select((1f - cos(v423)), (v423 * (v427 * 0.5f)), v424);
																v414 = ((v368 + (v392 * v427)) + (v395 * v428));
																v415 = ((v367 + (v391 * v427)) + (v394 * v428));
																v416 = ((v366 + (v390 * v427)) + (v393 * v428));
																v417 = ((v364 + (v386 * v427)) + (v389 * v428));
																v418 = ((v363 + (v385 * v427)) + (v388 * v428));
																v419 = ((v362 + (v384 * v427)) + (v387 * v428));
																v420 = ((v358 + (v378 * v427)) + (v381 * v428));
																v421 = ((v359 + (v379 * v427)) + (v382 * v428));
																v422 = ((v361 + (v380 * v427)) + (v383 * v428));
															}
															let v429 = ((v145 + (v131 * v413)) - (v342 + (v334 * v413)));
															let v430 = ((v146 + (v132 * v413)) - (v343 + (v335 * v413)));
															let v431 = ((v147 + (v133 * v413)) - (v344 + (v337 * v413)));
															let v432 = ((v431 * v422) + ((v430 * v421) + (v429 * v420)));
															let v433 = (((v429 * v419) + (v430 * v418)) + (v431 * v417));
															let v434 = (((v429 * v416) + (v430 * v415)) + (v431 * v414));
															let v435 = (v432 - v409);
															let v436 = (v433 - v408);
															let v437 = (v434 - v407);
															let v438 = sqrt((((v435 * v435) + (v436 * v436)) + (v437 * v437)));
															var v439 = f32();
															var v440 = 0f;
															var v441 = 0u;
															var v442 = 0f;
															var v443 = 0f;
															var v444 = f32();
															loop {
																let v445 = v439;
																let v446 = v440;
																let v447 = v441;
																let v448 = v442;
																let v449 = v443;
																let v450 = (v438 * (1f - v449));
																let v451 = (v409 + (v435 * v449));
																let v452 = (v408 + (v436 * v449));
																let v453 = (v407 + (v437 * v449));
																let v454 = (v94 + v450);
																var v455 = f32();
																var v456 = true;
																if v397 {
																	let v457 = colliders_[v332 + 2u];
																	let v458 = bitcast<f32>(v457.y);
																	let v459 = bitcast<f32>(v457.z);
																	let v460 = bitcast<f32>(v457.w);
																	var v461 = f32();
																	var v462 = false;
																	var v463 = true;
																	if (i32(v396.x) >= i32(2u)) {
																		var v464 = f32();
																		var v465 = false;
																		var v466 = true;
																		if (i32(v396.x) >= i32(3u)) {
																			var v467 = f32();
																			var v468 = true;
																			if (v396.x == 3u) {
																				let v469 = (v452 - min(max(v452, (v458 - v459)), (v459 - v458)));
																				v467 = (sqrt(((v453 * v453) + ((v451 * v451) + (v469 * v469)))) - v458);
																				v468 = false;
																			}
																			v464 = v467;
																			v465 = v468;
																			v466 = false;
																		}
																		var v470 = v464;
																		if v466 {
																			let v471 = (abs(sqrt(((v451 * v451) + (v453 * v453)))) - v458);
																			let v472 = (abs(v452) - v459);
																			let v473 = max(v471, 0f);
																			let v474 = max(v472, 0f);
																			let v475 = sqrt(((v473 * v473) + (v474 * v474)));
																			var v476 = v475;
																			if (!(v475 > 1e-12f)) {
																				v476 = select(v472, select((-1e+30f), v471, (v471 >= (-1e+30f))), ((!(v472 >= v471)) | (!(v472 >= (-1e+30f)))));
																			}
																			v470 = v476;
																		}
																		v461 = v470;
																		v462 = v465;
																		v463 = false;
																	}
																	var v477 = v461;
																	var v478 = false;
																	var v479 = v462;
																	if v463 {
																		var v480 = f32();
																		var v481 = true;
																		if (i32(v396.x) >= i32(1u)) {
																			let v482 = (abs(v451) - v458);
																			let v483 = (abs(v452) - v459);
																			let v484 = (abs(v453) - v460);
																			let v485 = max(v482, 0f);
																			let v486 = max(v483, 0f);
																			let v487 = max(v484, 0f);
																			let v488 = sqrt((((v485 * v485) + (v486 * v486)) + (v487 * v487)));
																			var v489 = v488;
																			if (!(v488 > 1e-12f)) {
																				v489 = select(v483, select(v484, v482, (v482 >= v484)), select((!(v483 >= v484)), true, (!(v483 >= v482))));
																			}
																			v480 = v489;
																			v481 = false;
																		}
																		var v490 = false;
																		var v491 = v462;
																		if v481 {
																			v490 = true;
																			v491 = (v396.x != 0u);
																		}
																		v477 = v480;
																		v478 = v490;
																		v479 = v491;
																	}
																	var v492 = v477;
																	var v493 = v478;
																	if v479 {
																		v492 = (((v451 * v458) + (v452 * v459)) + (v453 * v460));
																		v493 = false;
																	}
																	var v494 = v492;
																	if v493 {
																		v494 = (sqrt(((v453 * v453) + ((v451 * v451) + (v452 * v452)))) - v458);
																	}
																	v455 = v494;
																	v456 = false;
																}
																var v495 = v455;
																if v456 {
																	let v496 = colliders_[v332 + 3u];
																	let v497 = bitcast<f32>(v496.x);
																	let v498 = bitcast<f32>(v496.y);
																	let v499 = bitcast<f32>(v496.z);
																	let v500 = bitcast<f32>(v496.w);
																	let v501 = colliders_[v332 + 4u];
																	let v502 = bitcast<f32>(v501.x);
																	let v503 = bitcast<f32>(v501.y);
																	let v504 = bitcast<f32>(v501.z);
																	let v505 = bitcast<f32>(v501.w);
																	let v506 = colliders_[v332 + 5u];
																	let v507 = bitcast<f32>(v506.x);
																	let v508 = colliders_[v332 + 7u];
																	let v509 = bitcast<f32>(v508.z);
																	let v510 = bitcast<f32>(v508.w);
																	let v511 = colliders_[v332 + 8u];
																	let v512 = bitcast<f32>(v511.x);
																	let v513 = colliders_[v332 + 6u];
																	let v514 = ((v453 * bitcast<f32>(v513.w)) + ((v452 * bitcast<f32>(v513.x)) + (v451 * bitcast<f32>(v506.y))));
																	let v515 = ((v453 * bitcast<f32>(v508.x)) + ((v452 * bitcast<f32>(v513.y)) + (v451 * bitcast<f32>(v506.z))));
																	let v516 = ((v453 * bitcast<f32>(v508.y)) + ((v452 * bitcast<f32>(v513.z)) + (v451 * bitcast<f32>(v506.w))));
																	let v517 = colliders_[v332];
																	let v518 = pool_[v517.x];
																	let v519 = pool_[v517.x + 1u];
																	let v520 = (v509 * max(max((bitcast<f32>(v518.x) - v514), ((v514 - bitcast<f32>(v519.x)) + 0f)), 0f));
																	let v521 = (v510 * max(max((bitcast<f32>(v518.y) - v515), ((v515 - bitcast<f32>(v519.y)) + 0f)), 0f));
																	let v522 = (v512 * max(max((bitcast<f32>(v518.z) - v516), ((v516 - bitcast<f32>(v519.z)) + 0f)), 0f));
																	var v523 = false;
																	var v524 = (v454 * v454);
																	var v525 = false;
																	var v526 = (((v520 * v520) + (v521 * v521)) + (v522 * v522));
																	var v527 = (v519.w | (v518.w << 3u));
																	var v528 = 3e+38f;
																	var v529 = 0u;
																	var v530 = bool();
																	var v531 = f32();
																	var v532 = bool();
																	var v533 = f32();
																	loop {
																		let v534 = v523;
																		let v535 = v524;
																		let v536 = v525;
																		let v537 = v526;
																		let v538 = v527;
																		let v539 = v528;
																		let v540 = v529;
																		let v541 = (v537 < v535);
																		let v542 = (v538 & 7u);
																		var v543 = v537;
																		var v544 = v538;
																		var v545 = v539;
																		var v546 = v540;
																		var v547 = v541;
																		var v548 = v542;
																		if (v541 & (v542 == 0u)) {
																			var v549 = v540;
																			var v550 = v539;
																			var v551 = v538;
																			var v552 = f32();
																			var v553 = u32();
																			var v554 = bool();
																			var v555 = u32();
																			var v556 = u32();
																			var v557 = f32();
																			loop {
																				let v558 = v549;
																				let v559 = v550;
																				let v560 = v551;
																				let v561 = v517.x + (v560 >> 3u) * 2u;
																				let v562 = pool_[v561];
																				let v563 = pool_[v561 + 1u];
																				let v564 = (v563.w | (v562.w << 3u));
																				let v565 = (v509 * max(max((bitcast<f32>(v562.x) - v514), ((v514 - bitcast<f32>(v563.x)) + 0f)), 0f));
																				let v566 = (v510 * max(max((bitcast<f32>(v562.y) - v515), ((v515 - bitcast<f32>(v563.y)) + 0f)), 0f));
																				let v567 = (v512 * max(max((bitcast<f32>(v562.z) - v516), ((v516 - bitcast<f32>(v563.z)) + 0f)), 0f));
																				let v568 = (((v565 * v565) + (v566 * v566)) + (v567 * v567));
																				let v569 = pool_[v561 + 2u];
																				let v570 = pool_[v561 + 3u];
																				let v571 = (v570.w | (v569.w << 3u));
																				let v572 = (v509 * max(max((bitcast<f32>(v569.x) - v514), ((v514 - bitcast<f32>(v570.x)) + 0f)), 0f));
																				let v573 = (v510 * max(max((bitcast<f32>(v569.y) - v515), ((v515 - bitcast<f32>(v570.y)) + 0f)), 0f));
																				let v574 = (v512 * max(max((bitcast<f32>(v569.z) - v516), ((v516 - bitcast<f32>(v570.z)) + 0f)), 0f));
																				let v575 = (((v572 * v572) + (v573 * v573)) + (v574 * v574));
																				let v576 = (v568 <= v575);
																				let v577 = select(v568, v575, v576);
																				let v578 = select(v571, v564, v576);
																				let v579 = select(v575, v568, v576);
																				var v580 = f32();
																				var v581 = true;
																				if (!(v577 < v535)) {
																					v580 = min(v577, v559);
																					v581 = false;
																				}
																				var v582 = v580;
																				var v583 = v558;
																				if v581 {
																					stack[v558 * 2u] = select(v564, v571, v576);
																					stack[v558 * 2u + 1u] = bitcast<u32>(v577);
																					v582 = v559;
																					v583 = (v558 + 1u);
																				}
																				let v584 = (v579 < v535);
																				let v585 = (v578 & 7u);
																				if (!(v584 & (v585 == 0u))) {
																					v552 = v582;
																					v553 = v583;
																					v554 = v584;
																					v555 = v585;
																					v556 = v578;
																					v557 = v579;
																					break;
																				}
																				else {
																					v549 = v583;
																					v550 = v582;
																					v551 = v578;
																					continue;
																				}
																			}
																			v543 = v557;
																			v544 = v556;
																			v545 = v552;
																			v546 = v553;
																			v547 = v554;
																			v548 = v555;
																		}
																		var v586 = f32();
																		var v587 = true;
																		if (!v547) {
																			v586 = min(v543, v545);
																			v587 = false;
																		}
																		var v588 = v534;
																		var v589 = v535;
																		var v590 = v536;
																		var v591 = v586;
																		if v587 {
																			var v592 = v536;
																			var v593 = v535;
																			var v594 = v534;
																			if (v548 != 0u) {
																				let v595 = (v544 >> 3u);
																				let v596 = colliders_[v332];
																				var v597 = 0u;
																				var v598 = v535;
																				var v599 = v534;
																				var v600 = bool();
																				var v601 = f32();
																				loop {
																					let v602 = v597;
																					let v603 = v598;
																					let v604 = v599;
																					let v605 = v596.z + u32(i32(((v602 + v595) * 48u)) >> 4u);
																					let v606 = pool_[v605];
																					let v607 = (bitcast<f32>(v606.x) - v514);
																					let v608 = (bitcast<f32>(v606.y) - v515);
																					let v609 = (bitcast<f32>(v606.z) - v516);
																					let v610 = pool_[v605 + 1u];
																					let v611 = (bitcast<f32>(v610.x) - v514);
																					let v612 = (bitcast<f32>(v610.y) - v515);
																					let v613 = (bitcast<f32>(v610.z) - v516);
																					let v614 = pool_[v605 + 2u];
																					let v615 = (bitcast<f32>(v614.x) - v514);
																					let v616 = (bitcast<f32>(v614.y) - v515);
																					let v617 = (bitcast<f32>(v614.z) - v516);
																					let v618 = (v509 * max(max(min(min(v607, v611), v615), (0f - max(max(v607, v611), v615))), 0f));
																					let v619 = (v510 * max(max(min(min(v608, v612), v616), (0f - max(max(v608, v612), v616))), 0f));
																					let v620 = (v512 * max(max(min(min(v609, v613), v617), (0f - max(max(v609, v613), v617))), 0f));
																					var v621 = v604;
																					var v622 = v603;
																					if (!((((v618 * v618) + (v619 * v619)) + (v620 * v620)) >= v603)) {
																						let v623 = (((v497 * v607) + (v500 * v608)) + (v504 * v609));
																						let v624 = (((v498 * v607) + (v502 * v608)) + (v505 * v609));
																						let v625 = (((v499 * v607) + (v503 * v608)) + (v507 * v609));
																						let v626 = (((v497 * v611) + (v500 * v612)) + (v504 * v613));
																						let v627 = (((v498 * v611) + (v502 * v612)) + (v505 * v613));
																						let v628 = (((v499 * v611) + (v503 * v612)) + (v507 * v613));
																						let v629 = (((v497 * v615) + (v500 * v616)) + (v504 * v617));
																						let v630 = (((v498 * v615) + (v502 * v616)) + (v505 * v617));
																						let v631 = (((v499 * v615) + (v503 * v616)) + (v507 * v617));
																						let v632 = (v626 - v623);
																						let v633 = (v627 - v624);
																						let v634 = (v628 - v625);
																						let v635 = (v629 - v626);
																						let v636 = (v630 - v627);
																						let v637 = (v631 - v628);
																						let v638 = (v623 - v629);
																						let v639 = (v624 - v630);
																						let v640 = (v625 - v631);
																						let v641 = ((v633 * v637) - (v634 * v636));
																						let v642 = ((v634 * v635) - (v632 * v637));
																						let v643 = ((v632 * v636) - (v633 * v635));
																						let v644 = inverseSqrt((((v643 * v643) + ((v641 * v641) + (v642 * v642))) + 1e-30f));
																						let v645 = (v641 * v644);
																						let v646 = (v642 * v644);
																						let v647 = (v643 * v644);
																						let v648 = ((v625 * v647) + ((v623 * v645) + (v624 * v646)));
																						let v649 = (-v648);
																						var v650 = v603;
																						var v651 = v604;
																						if (!((v648 * v648) >= v603)) {
																							let v652 = ((((((v623 * v633) - (v624 * v632)) * v647) + ((((v624 * v634) - (v625 * v633)) * v645) + (((v625 * v632) - (v623 * v634)) * v646))) > 0f) & (((((v626 * v636) - (v627 * v635)) * v647) + ((((v627 * v637) - (v628 * v636)) * v645) + (((v628 * v635) - (v626 * v637)) * v646))) > 0f));
																							var v653 = f32();
																							var v654 = f32();
																							var v655 = f32();
																							var v656 = false;
																							var v657 = true;
																							if (!((((((v629 * v639) - (v630 * v638)) * v647) + ((((v630 * v640) - (v631 * v639)) * v645) + (((v631 * v638) - (v629 * v640)) * v646))) > 0f) & v652)) {
																								let v658 = min(max(((-((v625 * v634) + ((v623 * v632) + (v624 * v633)))) / ((v634 * v634) + ((v632 * v632) + (v633 * v633)))), 0f), 1f);
																								let v659 = (v623 + (v632 * v658));
																								let v660 = (v624 + (v633 * v658));
																								let v661 = (v625 + (v634 * v658));
																								let v662 = min(max(((-((v628 * v637) + ((v626 * v635) + (v627 * v636)))) / ((v637 * v637) + ((v635 * v635) + (v636 * v636)))), 0f), 1f);
																								let v663 = (v626 + (v635 * v662));
																								let v664 = (v627 + (v636 * v662));
																								let v665 = (v628 + (v637 * v662));
																								let v666 = (((v661 * v661) + ((v659 * v659) + (v660 * v660))) < ((v665 * v665) + ((v663 * v663) + (v664 * v664))));
																								let v667 = select(v663, v659, v666);
																								let v668 = select(v664, v660, v666);
																								let v669 = select(v665, v661, v666);
																								let v670 = min(max(((-((v631 * v640) + ((v629 * v638) + (v630 * v639)))) / ((v640 * v640) + ((v638 * v638) + (v639 * v639)))), 0f), 1f);
																								let v671 = (v629 + (v638 * v670));
																								let v672 = (v630 + (v639 * v670));
																								let v673 = (v631 + (v640 * v670));
																								let v674 = (((v669 * v669) + ((v667 * v667) + (v668 * v668))) < ((v673 * v673) + ((v671 * v671) + (v672 * v672))));
																								let v675 = select(v671, v667, v674);
																								let v676 = select(v672, v668, v674);
																								let v677 = select(v673, v669, v674);
																								v653 = (-v677);
																								v654 = (-v676);
																								v655 = (-v675);
																								v656 = (((v677 * v677) + ((v675 * v675) + (v676 * v676))) < v603);
																								v657 = false;
																							}
																							var v678 = v653;
																							var v679 = v654;
																							var v680 = v655;
																							var v681 = v656;
																							if v657 {
																								v678 = (v647 * v649);
																								v679 = (v646 * v649);
																								v680 = (v645 * v649);
																								v681 = true;
																							}
																							var v682 = v603;
																							var v683 = v604;
																							if v681 {
																								v682 = (((v680 * v680) + (v679 * v679)) + (v678 * v678));
																								v683 = true;
																							}
																							v650 = v682;
																							v651 = v683;
																						}
																						v621 = v651;
																						v622 = v650;
																					}
																					let v684 = (v602 + 1u);
																					if (v684 == v548) {
																						v600 = v621;
																						v601 = v622;
																						break;
																					}
																					else {
																						v597 = v684;
																						v598 = v622;
																						v599 = v621;
																						continue;
																					}
																				}
																				v592 = true;
																				v593 = v601;
																				v594 = v600;
																			}
																			v588 = v594;
																			v589 = v593;
																			v590 = v592;
																			v591 = v545;
																		}
																		var v685 = u32();
																		var v686 = u32();
																		var v687 = f32();
																		var v688 = true;
																		if (v546 != 0u) {
																			let v689 = (v546 + 4294967295u);
																			let v690 = stack[v689 * 2u];
																			let v691 = stack[v689 * 2u + 1u];
																			v685 = v689;
																			v686 = v690;
																			v687 = bitcast<f32>(v691);
																			v688 = false;
																		}
																		if v688 {
																			v530 = v588;
																			v531 = v589;
																			v532 = v590;
																			v533 = v591;
																			break;
																		}
																		else {
																			v523 = v588;
																			v524 = v589;
																			v525 = v590;
																			v526 = v687;
																			v527 = v686;
																			v528 = v591;
																			v529 = v685;
																			continue;
																		}
																	}
																	v495 = select(select(max(sqrt(v533), v454), v454, v532), sqrt(v531), v530);
																}
																var v692 = v449;
																var v693 = v448;
																var v694 = false;
																var v695 = v446;
																var v696 = 1f;
																if (!((v447 == 0u) & (v495 <= 0f))) {
																	var v697 = v446;
																	var v698 = v446;
																	var v699 = false;
																	var v700 = v448;
																	var v701 = v449;
																	if (!(v495 < min(v95, v448))) {
																		let v702 = (v495 - v93);
																		var v703 = 1f;
																		var v704 = v446;
																		var v705 = false;
																		var v706 = v449;
																		if (!(v450 <= max(v702, 0f))) {
																			v703 = v445;
																			v704 = v449;
																			v705 = true;
																			v706 = min((v449 + (max(v702, (v495 * 0.5f)) / v438)), 1f);
																		}
																		v697 = v703;
																		v698 = v704;
																		v699 = v705;
																		v700 = v495;
																		v701 = v706;
																	}
																	v692 = v701;
																	v693 = v700;
																	v694 = v699;
																	v695 = v698;
																	v696 = v697;
																}
																var v707 = u32();
																var v708 = v696;
																var v709 = true;
																if v694 {
																	let v710 = (v447 + 1u);
																	v707 = v710;
																	v708 = v695;
																	v709 = (v710 == 48u);
																}
																if v709 {
																	v444 = v708;
																	break;
																}
																else {
																	v439 = v696;
																	v440 = v695;
																	v441 = v707;
																	v442 = v693;
																	v443 = v692;
																	continue;
																}
															}
															let v711 = (v444 < 1f);
															var v712 = v412;
															var v713 = v411;
															var v714 = v432;
															var v715 = v433;
															var v716 = v434;
															if v711 {
																v712 = max(v398, v412);
																v713 = true;
																v714 = v409;
																v715 = v408;
																v716 = v407;
															}
															let v717 = (v410 + 1f);
															if select((!(v717 <= v371)), true, v711) {
																v405 = v712;
																v406 = v713;
																break;
															}
															else {
																v399 = v716;
																v400 = v715;
																v401 = v714;
																v402 = v717;
																v403 = v713;
																v404 = v712;
																continue;
															}
														}
														v372 = v406;
														v373 = v405;
													}
													v355 = v372;
													v356 = v373;
												}
												v352 = v356;
												v353 = v355;
											}
											let v718 = (v328 + 1u);
											if (v718 == v289) {
												v326 = v352;
												v327 = v353;
												break;
											}
											else {
												v323 = v718;
												v324 = v353;
												v325 = v352;
												continue;
											}
										}
										v320 = v327;
										v321 = v326;
									}
									var v719 = u32();
									var v720 = u32();
									var v721 = f32();
									var v722 = true;
									if (v287 != 0u) {
										let v723 = (v287 + 4294967295u);
										let v724 = stack[v723 * 2u + 64u];
										let v725 = stack[v723 * 2u + 65u];
										v719 = v723;
										v720 = v724;
										v721 = bitcast<f32>(v725);
										v722 = false;
									}
									if v722 {
										v277 = v320;
										v278 = v321;
										break;
									}
									else {
										v272 = v321;
										v273 = v320;
										v274 = v721;
										v275 = v720;
										v276 = v719;
										continue;
									}
								}
								v265 = v277;
								v266 = v278;
							}
							v260 = v266;
							v261 = v265;
						}
						let v726 = (v35 * (v131 - v17));
						let v727 = (v35 * (v132 - v18));
						let v728 = (v35 * (v133 - v19));
						let v729 = min(floor((v96 * sqrt(((v728 * v728) + ((v726 * v726) + (v727 * v727)))))), 64f);
						var v730 = v261;
						var v731 = v260;
						if (v729 >= 1f) {
							let v732 = u32(atomicLoad(&state_[v7 * 4u + 16u]));
							let v733 = u32(atomicLoad(&state_[v7 * 4u + 17u]));
							let v734 = u32(atomicLoad(&state_[v7 * 4u + 15u]));
							var v735 = false;
							var v736 = 1f;
							var v737 = v261;
							var v738 = v260;
							var v739 = f32();
							var v740 = bool();
							loop {
								let v741 = v735;
								let v742 = v736;
								let v743 = v737;
								let v744 = v738;
								let v745 = (v742 / v729);
								let v746 = (v145 + (v726 * v745));
								let v747 = (v146 + (v727 * v745));
								let v748 = (v147 + (v728 * v745));
								let v749 = (((v732 * u32(i32(floor(min(max((v96 * (v748 - v100)), (-1e+09f)), 1e+09f))))) + u32(i32(floor(min(max((v96 * (v746 - v98)), (-1e+09f)), 1e+09f))))) + (v733 * u32(i32(floor(min(max((v96 * (v747 - v99)), (-1e+09f)), 1e+09f))))));
								let v750 = v101 * 4u + (v749 & v734);
								let v751 = cell_start_[v750];
								let v752 = cell_start_[v750 + 1u];
								var v753 = false;
								if (v751 < v752) {
									let v754 = v31 + v751;
									let v755 = point_[v754];
									let v756 = (v96 * (bitcast<f32>(v755.x) - v746));
									let v757 = (v96 * (bitcast<f32>(v755.y) - v747));
									let v758 = (v96 * (bitcast<f32>(v755.z) - v748));
									var v759 = false;
									if ((((v756 * v756) + (v757 * v757)) + (v758 * v758)) < 9f) {
										let v760 = v30 * 4u + v751;
										let v761 = neighbor_count_[v760];
										v759 = (v761 > 5u);
									}
									v753 = v759;
								}
								var v762 = v744;
								var v763 = v743;
								if v753 {
									let v764 = v28 + v751;
									let v765 = motion_[v764];
									let v766 = (bitcast<f32>(v765.x) - v131);
									let v767 = (bitcast<f32>(v765.y) - v132);
									let v768 = (bitcast<f32>(v765.z) - v133);
									v762 = max((((v766 * v766) + (v767 * v767)) + (v768 * v768)), v744);
									v763 = (v741 | v743);
								}
								let v769 = (v742 + 1f);
								if (!(v769 <= v729)) {
									v739 = v762;
									v740 = v763;
									break;
								}
								else {
									v735 = (v741 | (!v753));
									v736 = v769;
									v737 = v763;
									v738 = v762;
									continue;
								}
							}
							v730 = v740;
							v731 = v739;
						}
						let v770 = max(v731, v122);
						var v771 = v123;
						var v772 = v124;
						if v730 {
							v771 = wide_add(v123, wide_from_float((min(max(((v21 * v731) * bitcast<f32>(materials_[v134 + 1u].x)), 0f), 1e+03f) * 16777216f)));
							v772 = (v124 + 1u);
						}
						v140 = v770;
						v141 = v771;
						v142 = v772;
					}
					v137 = v142;
					v138 = v141;
					v139 = v140;
				}
				let v773 = (v125 + v1);
				let v774 = (v773 << 2u);
				if (v774 >= v22) {
					v118 = v137;
					v119 = v138;
					v120 = v139;
					break;
				}
				else {
					v113 = v774;
					v114 = v139;
					v115 = v138;
					v116 = v137;
					v117 = v773;
					continue;
				}
			}
			v24 = bitcast<u32>(sqrt(v120));
			v25 = v119;
			v26 = v118;
		}
		atomicMax(&state_[v7 * 4u + 47u], i32(select(v24, (v24 ^ 2147483647u), (i32(v24) < i32(0u)))));
		if (v26 != 0u) {
			let v775 = u32(atomicAdd(&state_[v7 * 4u + 32u], i32(v25.x)));
			let v776 = (u32((v775 > (v25.x ^ 4294967295u))) + vec2u(v25.y >> 0u, 0u).x);
			if (v776 != 0u) {
				atomicAdd(&state_[v7 * 4u + 33u], i32(v776));
			}
			atomicAdd(&state_[v7 * 4u + 48u], i32(v26));
		}
	}
}

@group(0) @binding(0) var<uniform> signature_: array<vec4u, 32>;
@group(0) @binding(20) var<uniform> materials_: array<vec4u, 96>;
@group(0) @binding(21) var<storage, read> pressure_point_: array<vec4u>;
@group(0) @binding(22) var<storage, read> motion_before_: array<vec4u>;
@group(0) @binding(23) var<storage, read_write> state_: array<atomic<u32>>;
@group(0) @binding(24) var<storage, read_write> point_: array<vec4u>;
@group(0) @binding(25) var<storage, read_write> motion_: array<vec4u>;
@group(0) @binding(26) var<storage, read_write> grain_contacts_: array<vec4u>;
@group(0) @binding(27) var<storage, read_write> compression_: array<u32>;
@group(0) @binding(28) var<storage, read_write> nearby_: array<vec2u>;
@group(0) @binding(29) var<storage, read_write> near_colliders_: array<u32>;
@group(0) @binding(30) var<storage, read> grain_: array<vec4u>;
@group(0) @binding(31) var<storage, read_write> grain_next_: array<vec4u>;
@group(0) @binding(32) var<storage, read_write> wake_: array<u32>;
@group(0) @binding(33) var<storage, read_write> wake_next_: array<u32>;
@compute @workgroup_size(128)
fn main(@builtin(workgroup_id) group: vec3u, @builtin(local_invocation_index) lane: u32) {
	let block = group.x + group.y * 32768u;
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
		let v7 = signature_[11u].z;
		let v8 = u32(atomicLoad(&state_[v7 * 4u]));
		if (v6 < v8) {
			let v9 = signature_[11u].x;
			let v10 = v9 + v6;
			let v11 = motion_before_[v10];
			let v12 = signature_[10u].x;
			let v13 = v12 + ((v11.w >> 24u) & 15u) * 6u;
			var v14 = true;
			if (materials_[v13 + 4u].x != 0u) {
				let v15 = motion_before_[v10];
				let v16 = bitcast<f32>(v15.x);
				let v17 = bitcast<f32>(v15.y);
				let v18 = bitcast<f32>(v15.z);
				let v19 = signature_[10u].z;
				let v20 = signature_[12u].z;
				let v21 = v20 + v6;
				let v22 = motion_[v21];
				let v23 = bitcast<f32>(v22.x);
				let v24 = bitcast<f32>(v22.y);
				let v25 = bitcast<f32>(v22.z);
				let v26 = signature_[15u].x;
				let v27 = v26 + v6;
				let v28 = grain_[v27];
				let v29 = bitcast<f32>(v28.x);
				let v30 = bitcast<f32>(v28.y);
				let v31 = bitcast<f32>(v28.z);
				let v32 = v19 + v6;
				let v33 = pressure_point_[v32];
				let v34 = bitcast<f32>(v33.x);
				let v35 = bitcast<f32>(v33.y);
				let v36 = bitcast<f32>(v33.z);
				let v37 = (v28.w & 255u);
				let v38 = ((v28.w >> 8u) & 255u);
				let v39 = ((v28.w >> 16u) & 255u);
				let v40 = (v28.w >> 24u);
				let v41 = signature_[16u].x;
				let v42 = v41 * 4u + v6;
				let v43 = wake_[v42];
				let v44 = (v43 != 0u);
				if v44 {
					wake_[v42] = 0u;
				}
				let v45 = ((v40 != 2u) | v44);
				var v46 = v45;
				if (!v45) {
					v46 = ((((v23 * v23) + (v24 * v24)) + (v25 * v25)) > 0f);
				}
				var v47 = 2u;
				var v48 = v38;
				var v49 = v31;
				var v50 = v30;
				var v51 = v29;
				var v52 = v25;
				var v53 = v24;
				var v54 = v23;
				var v55 = v36;
				var v56 = v35;
				var v57 = v34;
				if v46 {
					let v58 = bitcast<f32>(materials_[v13 + 1u].x);
					let v59 = bitcast<f32>(materials_[v13 + 2u].z);
					let v60 = bitcast<f32>(materials_[v13 + 2u].w);
					let v61 = bitcast<f32>(materials_[v13 + 3u].y);
					let v62 = bitcast<f32>(materials_[v13 + 3u].z);
					let v63 = signature_[1u].y;
					let v64 = bitcast<f32>(signature_[0u].z);
					let v65 = bitcast<f32>(signature_[1u].x);
					let v66 = bitcast<f32>(signature_[2u].y);
					let v67 = bitcast<f32>(signature_[2u].x);
					let v68 = bitcast<f32>(signature_[1u].w);
					let v69 = (v23 + (v65 * v68));
					let v70 = (v24 + (v65 * v67));
					let v71 = (v25 + (v65 * v66));
					let v72 = (v64 * 0.0078125f);
					let v73 = (v72 * f32(v37));
					let v74 = (v64 * 0.1f);
					let v75 = select(0f, v74, (v62 > 0f));
					let v76 = (((v63 >> 16u) ^ v63) * 2246822507u);
					let v77 = (((v76 >> 13u) ^ v76) * 3266489909u);
					let v78 = ((v77 >> 16u) ^ v77);
					let v79 = (v68 + 0f);
					let v80 = (v67 + 1e-12f);
					let v81 = (v66 + 0f);
					let v82 = inverseSqrt((((v81 * v81) + ((v80 * v80) + (v79 * v79))) + 1e-30f));
					let v83 = (v79 * v82);
					let v84 = (v80 * v82);
					let v85 = (v81 * v82);
					let v86 = (v39 == 255u);
					var v87 = 0u;
					if ((v39 + 4294967295u) < 254u) {
						let v88 = signature_[13u].x;
						let v89 = signature_[9u].z;
						let v90 = v88 + v6;
						var v91 = 0u;
						var v92 = 0u;
						var v93 = u32();
						loop {
							let v94 = v91;
							let v95 = v92;
							let v96 = v90 + (v95 * v89);
							let v97 = grain_contacts_[v96];
							let v98 = v19 + (v97.x & 16777215u);
							let v99 = pressure_point_[v98];
							let v100 = (bitcast<f32>(v99.x) - v34);
							let v101 = (bitcast<f32>(v99.y) - v35);
							let v102 = (bitcast<f32>(v99.z) - v36);
							let v103 = (v75 + (v72 * f32(((v97.x >> 24u) + 128u))));
							let v104 = ((u32(((((v97.z | v97.y) | v97.w) != 0u) | ((((v100 * v100) + (v101 * v101)) + (v102 * v102)) < (v103 * v103)))) << v95) | v94);
							let v105 = (v95 + 1u);
							if (v105 == v39) {
								v93 = v104;
								break;
							}
							else {
								v91 = v104;
								v92 = v105;
								continue;
							}
						}
						v87 = v93;
					}
					var v106 = 0f;
					var v107 = 0f;
					var v108 = 0f;
					var v109 = 0f;
					var v110 = 0f;
					var v111 = 0f;
					var v112 = 0f;
					var v113 = 0f;
					var v114 = 0f;
					var v115 = 0f;
					var v116 = 0u;
					var v117 = 0u;
					var v118 = 0u;
					if (v87 != 0u) {
						let v119 = (v40 == 2u);
						let v120 = (v40 == 0u);
						let v121 = (v75 > 0f);
						let v122 = (v29 * v73);
						let v123 = (v30 * v73);
						let v124 = (v31 * v73);
						let v125 = signature_[13u].x;
						let v126 = signature_[9u].z;
						let v127 = signature_[16u].z;
						let v128 = (1f / v64);
						let v129 = (v64 * (-0.004f));
						let v130 = (1f / v65);
						let v131 = (v130 * 0.199809f);
						let v132 = (v130 * 0.6f);
						let v133 = (v64 * 0.004f);
						let v134 = (v133 * 2f);
						let v135 = (v130 * 0.033333335f);
						let v136 = (v64 * 8f);
						let v137 = v125 + v6;
						var v138 = 0f;
						var v139 = v87;
						var v140 = 0f;
						var v141 = 0f;
						var v142 = 0f;
						var v143 = 0f;
						var v144 = 0f;
						var v145 = 0f;
						var v146 = 0f;
						var v147 = 0f;
						var v148 = 0f;
						var v149 = 0u;
						var v150 = 0u;
						var v151 = 0u;
						var v152 = f32();
						var v153 = f32();
						var v154 = f32();
						var v155 = f32();
						var v156 = f32();
						var v157 = f32();
						var v158 = f32();
						var v159 = f32();
						var v160 = f32();
						var v161 = f32();
						var v162 = u32();
						var v163 = u32();
						var v164 = u32();
						loop {
							let v165 = v138;
							let v166 = v139;
							let v167 = v140;
							let v168 = v141;
							let v169 = v142;
							let v170 = v143;
							let v171 = v144;
							let v172 = v145;
							let v173 = v146;
							let v174 = v147;
							let v175 = v148;
							let v176 = v149;
							let v177 = v150;
							let v178 = v151;
							let v179 = v137 + (countTrailingZeros(v166) * v126);
							let v180 = grain_contacts_[v179];
							let v181 = (v180.x & 16777215u);
							let v182 = v19 + v181;
							let v183 = pressure_point_[v182];
							let v184 = (bitcast<f32>(v183.x) - v34);
							let v185 = (bitcast<f32>(v183.y) - v35);
							let v186 = (bitcast<f32>(v183.z) - v36);
							let v187 = v9 + v181;
							let v188 = motion_before_[v187];
							let v189 = bitcast<f32>(v188.x);
							let v190 = bitcast<f32>(v188.y);
							let v191 = bitcast<f32>(v188.z);
							let v192 = v26 + v181;
							let v193 = grain_[v192];
							let v194 = bitcast<f32>(v193.x);
							let v195 = bitcast<f32>(v193.y);
							let v196 = bitcast<f32>(v193.z);
							let v197 = ((v193.w >> 8u) & 255u);
							let v198 = (v193.w >> 24u);
							let v199 = v12 + ((v188.w >> 24u) & 15u) * 6u;
							let v200 = (v198 == 2u);
							let v201 = (v198 == 0u);
							let v202 = (!(v119 | v200));
							let v203 = (v202 & (v120 | v201));
							if (v120 & v200) {
								let v204 = v127 * 4u + v181;
								wake_next_[v204] = 1u;
							}
							let v205 = ((v176 | u32(v201)) & 255u);
							let v206 = (v72 * f32(((v180.x >> 24u) + 128u)));
							let v207 = (((v184 * v184) + (v185 * v185)) + (v186 * v186));
							let v208 = inverseSqrt((v207 + 1e-30f));
							var v209 = (v184 * v208);
							var v210 = (v185 * v208);
							var v211 = (v186 * v208);
							if (v207 < 1e-24f) {
								let v212 = min(v6, v181);
								let v213 = (((v212 >> 16u) ^ v212) * 2246822507u);
								let v214 = (((v213 >> 13u) ^ v213) * 3266489909u);
								let v215 = ((max(v6, v181) + 2654435769u) + ((v214 >> 16u) ^ v214));
								let v216 = (((v215 >> 16u) ^ v215) * 2246822507u);
								let v217 = (((v216 >> 13u) ^ v216) * 3266489909u);
								let v218 = ((v217 >> 16u) ^ v217);
								let v219 = ((f32((v218 & 1023u)) + (-511.5f)) * 0.001953125f);
								let v220 = ((f32(((v218 >> 10u) & 1023u)) + (-511.5f)) * 0.001953125f);
								let v221 = ((f32(((v217 >> 20u) & 1023u)) + (-511.5f)) * 0.001953125f);
								let v222 = inverseSqrt(((v221 * v221) + ((v219 * v219) + (v220 * v220))));
								let v223 = select((-v222), v222, (v6 < v181));
								v209 = (v219 * v223);
								v210 = (v220 * v223);
								v211 = (v221 * v223);
							}
							let v224 = (v206 - (v207 * v208));
							let v225 = min(v208, v128);
							var v226 = v169;
							var v227 = v168;
							var v228 = v167;
							if v121 {
								let v229 = (min(max(((v224 / v75) + 1f), 0f), 1f) * (min(v62, bitcast<f32>(materials_[v199 + 3u].z)) / v58));
								v226 = (v169 + (v211 * v229));
								v227 = (v168 + (v210 * v229));
								v228 = (v167 + (v209 * v229));
							}
							var v230 = true;
							if (v224 <= select(v129, 0f, (((v180.z | v180.y) | v180.w) == 0u))) {
								if v202 {
									grain_contacts_[v179] = vec4u(v180.x, 0u, 0u, 0u);
								}
								v230 = false;
							}
							var v231 = v165;
							var v232 = v228;
							var v233 = v227;
							var v234 = v226;
							var v235 = v170;
							var v236 = v171;
							var v237 = v172;
							var v238 = v173;
							var v239 = v174;
							var v240 = v175;
							var v241 = v177;
							var v242 = v178;
							if v230 {
								let v243 = (v189 - v16);
								let v244 = (v190 - v17);
								let v245 = (v191 - v18);
								let v246 = (v206 - v73);
								let v247 = (v122 + (v246 * v194));
								let v248 = (v123 + (v246 * v195));
								let v249 = (v124 + (v246 * v196));
								let v250 = (v64 * (v194 - v29));
								let v251 = (v64 * (v195 - v30));
								let v252 = (v64 * (v196 - v31));
								let v253 = bitcast<f32>(materials_[v199 + 1u].x);
								let v254 = (v253 / ((v58 + v253) * 0.5f));
								let v255 = (1f / f32(max(max(v38, v197), 2u)));
								let v256 = (v131 * min((v255 * 12f), 1f));
								let v257 = (v132 * v255);
								let v258 = bitcast<f32>((((((v180.y & 3u) | ((v180.z << 2u) & 12u)) | ((v180.w << 4u) & 48u)) << 23u) + 788529152u));
								let v259 = (f32(i32(u32(i32(v180.y) >> 17u))) * v258);
								let v260 = (f32(i32(u32(i32(v180.z) >> 17u))) * v258);
								let v261 = (f32(i32(u32(i32(v180.w) >> 17u))) * v258);
								let v262 = select(0f, 1f, v203);
								let v263 = (((v243 * v209) + (v244 * v210)) + (v245 * v211));
								let v264 = (v243 - (v209 * v263));
								let v265 = (v244 - (v210 * v263));
								let v266 = (v245 - (v211 * v263));
								let v267 = (((v249 * v210) - (v248 * v211)) + v264);
								let v268 = (((v247 * v211) - (v249 * v209)) + v265);
								let v269 = (((v248 * v209) - (v247 * v210)) + v266);
								let v270 = (v262 * (v65 * v225));
								let v271 = (v209 - (v270 * v264));
								let v272 = (v210 - (v270 * v265));
								let v273 = (v211 - (v270 * v266));
								let v274 = ((v261 * v273) + ((v259 * v271) + (v260 * v272)));
								let v275 = (v259 - (v271 * v274));
								let v276 = (v260 - (v272 * v274));
								let v277 = (v261 - (v273 * v274));
								let v278 = ((v211 * v277) + ((v209 * v275) + (v210 * v276)));
								let v279 = (((v224 * 0.5f) - ((v65 * (-v274)) / v256)) - v133);
								let v280 = (v262 * v256);
								let v281 = max(((v280 * (min((-v263), (v130 * (v133 + v224))) + select(0f, min((v135 * (v134 + v279)), v136), (v279 > 0f)))) - v274), 0f);
								let v282 = max((v281 - (v257 * v263)), 0f);
								let v283 = max(v281, v282);
								let v284 = (v280 * 0.25f);
								let v285 = ((v284 * v267) + (v275 - (v209 * v278)));
								let v286 = ((v284 * v268) + (v276 - (v210 * v278)));
								let v287 = ((v284 * v269) + (v277 - (v211 * v278)));
								let v288 = (v257 * 0.25f);
								let v289 = ((v288 * v267) + v285);
								let v290 = ((v288 * v268) + v286);
								let v291 = ((v288 * v269) + v287);
								let v292 = min((inverseSqrt((((v291 * v291) + ((v289 * v289) + (v290 * v290))) + 1e-30f)) * (v283 * ((v59 + bitcast<f32>(materials_[v199 + 2u].z)) * 0.5f))), 1f);
								let v293 = (v280 * 0.06f);
								let v294 = ((f32(i32(u32(i32((v180.y << 15u)) >> 17u))) * v258) + (v250 * v293));
								let v295 = ((f32(i32(u32(i32((v180.z << 15u)) >> 17u))) * v258) + (v251 * v293));
								let v296 = ((f32(i32(u32(i32((v180.w << 15u)) >> 17u))) * v258) + (v252 * v293));
								let v297 = (v257 * 0.06f);
								let v298 = ((v250 * v297) + v294);
								let v299 = ((v251 * v297) + v295);
								let v300 = ((v252 * v297) + v296);
								let v301 = min((inverseSqrt((((v300 * v300) + ((v298 * v298) + (v299 * v299))) + 1e-30f)) * (v283 * ((v60 + bitcast<f32>(materials_[v199 + 2u].w)) * 0.5f))), 1f);
								let v302 = (v294 * v301);
								let v303 = (v295 * v301);
								let v304 = (v296 * v301);
								let v305 = (v298 * v301);
								let v306 = (v299 * v301);
								let v307 = (v300 * v301);
								let v308 = ((v285 * v292) - (v209 * v281));
								let v309 = ((v286 * v292) - (v210 * v281));
								let v310 = ((v287 * v292) - (v211 * v281));
								let v311 = ((v289 * v292) - (v209 * v282));
								let v312 = ((v290 * v292) - (v210 * v282));
								let v313 = ((v291 * v292) - (v211 * v282));
								if v203 {
									let v314 = bitcast<u32>(max((max(max(max(abs(v308), abs(v302)), max(abs(v309), abs(v303))), max(abs(v310), abs(v304))) * 1.001f), 9.536743e-07f));
									let v315 = ((v314 >> 23u) + 4294967189u);
									var v316 = 0u;
									var v317 = 0u;
									var v318 = 0u;
									if (v315 <= 63u) {
										let v319 = (f32(i32((((v181 + v6) * 2654435769u) + v78))) * 2.3283064e-10f);
										let v320 = select((-v319), v319, (v6 < v181));
										let v321 = bitcast<f32>((2239758336u - (v314 & 2139095040u)));
										v316 = ((((u32(i32(round((v320 + (v302 * v321))))) << 2u) & 131068u) | (u32(i32(round((v320 + (v308 * v321))))) << 17u)) | (v315 & 3u));
										v317 = ((((u32(i32(round((v320 + (v303 * v321))))) << 2u) & 131068u) | (u32(i32(round((v320 + (v309 * v321))))) << 17u)) | ((v315 >> 2u) & 3u));
										v318 = ((((u32(i32(round((v320 + (v304 * v321))))) << 2u) & 131068u) | (u32(i32(round((v320 + (v310 * v321))))) << 17u)) | (v315 >> 4u));
									}
									grain_contacts_[v179] = vec4u(v180.x, v316, v317, v318);
								}
								v231 = (v165 - ((((v83 * v209) + (v84 * v210)) + (v85 * v211)) * ((v85 * v310) + ((v83 * v308) + (v84 * v309)))));
								v232 = (v228 + (v254 * v311));
								v233 = (v227 + (v254 * v312));
								v234 = (v226 + (v254 * v313));
								v235 = (v170 + (v254 * ((v210 * v313) - (v211 * v312))));
								v236 = (v171 + (v254 * ((v211 * v311) - (v209 * v313))));
								v237 = (v172 + (v254 * ((v209 * v312) - (v210 * v311))));
								v238 = (v173 + (v254 * v305));
								v239 = (v174 + (v254 * v306));
								v240 = (v175 + (v254 * v307));
								v241 = ((v177 | u32((v279 > v74))) & 255u);
								v242 = (v178 + 1u);
							}
							let v322 = ((v166 + 4294967295u) & v166);
							if (v322 == 0u) {
								v152 = v231;
								v153 = v232;
								v154 = v233;
								v155 = v234;
								v156 = v235;
								v157 = v236;
								v158 = v237;
								v159 = v238;
								v160 = v239;
								v161 = v240;
								v162 = v241;
								v163 = v242;
								v164 = v205;
								break;
							}
							else {
								v138 = v231;
								v139 = v322;
								v140 = v232;
								v141 = v233;
								v142 = v234;
								v143 = v235;
								v144 = v236;
								v145 = v237;
								v146 = v238;
								v147 = v239;
								v148 = v240;
								v149 = v205;
								v150 = v241;
								v151 = v242;
								continue;
							}
						}
						v106 = v152;
						v107 = v153;
						v108 = v154;
						v109 = v155;
						v110 = v156;
						v111 = v157;
						v112 = v158;
						v113 = v159;
						v114 = v160;
						v115 = v161;
						v116 = v164;
						v117 = v162;
						v118 = v163;
					}
					let v323 = (v118 != 0u);
					let v324 = (v69 + (v65 * v107));
					let v325 = (v70 + (v65 * v108));
					let v326 = (v71 + (v65 * v109));
					let v327 = (v73 * 0.4f);
					let v328 = (v73 * v327);
					let v329 = (v65 / v328);
					let v330 = ((signature_[2u].z != 0u) & (v61 < 0f));
					let v331 = select((v29 + (v329 * ((v64 * v113) + (v73 * v110)))), 0f, v330);
					let v332 = select((v30 + (v329 * ((v64 * v114) + (v73 * v111)))), 0f, v330);
					let v333 = select((v31 + (v329 * ((v64 * v115) + (v73 * v112)))), 0f, v330);
					let v334 = signature_[13u].z;
					let v335 = v334 * 4u + v6;
					compression_[v335] = bitcast<u32>(((v65 * (v65 * v106)) / (v64 * 0.799236f)));
					var v336 = v324;
					var v337 = v325;
					var v338 = v326;
					if v86 {
						let v339 = signature_[12u].x;
						let v340 = v339 + v6;
						let v341 = point_[v340];
						let v342 = (v341.w + 2654435769u);
						let v343 = (((v342 >> 16u) ^ v342) * 2246822507u);
						let v344 = (((v343 >> 13u) ^ v343) * 3266489909u);
						let v345 = ((v344 >> 16u) ^ v344);
						let v346 = ((v64 * 3e+01f) * 0.577f);
						let v347 = (v346 * ((f32((v345 & 1023u)) + (-511.5f)) * 0.001953125f));
						let v348 = (v346 * ((f32(((v345 >> 10u) & 1023u)) + (-511.5f)) * 0.001953125f));
						let v349 = (v346 * ((f32(((v344 >> 20u) & 1023u)) + (-511.5f)) * 0.001953125f));
						let v350 = min(max((1f - (((v326 * v349) + ((v324 * v347) + (v325 * v348))) / max(((v349 * v349) + ((v347 * v347) + (v348 * v348))), 1e-30f))), 0f), 1f);
						v336 = (v324 + (v347 * v350));
						v337 = (v325 + (v348 * v350));
						v338 = (v326 + (v349 * v350));
					}
					let v351 = signature_[14u].x;
					var v352 = u32();
					var v353 = true;
					if (signature_[14u].y != 0u) {
						let v354 = bitcast<f32>(signature_[5u].w);
						let v355 = bitcast<f32>(signature_[6u].x);
						let v356 = bitcast<f32>(signature_[6u].y);
						let v357 = v351 * 2u + v6;
						let v358 = nearby_[v357];
						let v359 = (bitcast<f32>(v358.y) - (v65 * (sqrt((((v336 * v336) + (v337 * v337)) + (v338 * v338))) + sqrt((((v354 * v354) + (v355 * v355)) + (v356 * v356))))));
						var v360 = u32();
						var v361 = true;
						if (!(v359 > (v64 * select(3.2f, 2.5f, (signature_[9u].x == 0u))))) {
							let v362 = signature_[14u].z;
							let v363 = u32(atomicAdd(&state_[v7 * 4u + 5u], u32(1u)));
							let v364 = v362 * 4u + v363;
							near_colliders_[v364] = v6;
							v360 = (v40 | ((((select(0u, 16u, v323) + ((v117 << 2u) & 255u)) & 255u) + ((v116 << 3u) & 255u)) & 255u));
							v361 = false;
						}
						var v365 = false;
						if v361 {
							nearby_[v357].y = bitcast<u32>(v359);
							v365 = true;
						}
						v352 = v360;
						v353 = v365;
					}
					var v366 = v352;
					var v367 = v333;
					var v368 = v332;
					var v369 = v331;
					var v370 = v338;
					var v371 = v337;
					var v372 = v336;
					var v373 = v36;
					var v374 = v35;
					var v375 = v34;
					if v353 {
						let v376 = (v64 * 3.2f);
						let v377 = (signature_[8u].z != 0u);
						var v378 = 0u;
						if v377 {
							let v379 = (v65 + bitcast<f32>(signature_[1u].y));
							let v380 = bitcast<f32>(signature_[6u].z);
							let v381 = bitcast<f32>(signature_[6u].w);
							let v382 = bitcast<f32>(signature_[7u].x);
							let v383 = (((v380 * v380) + (v381 * v381)) + (v382 * v382));
							var v384 = f32();
							var v385 = f32();
							var v386 = f32();
							var v387 = f32();
							var v388 = f32();
							var v389 = f32();
							var v390 = f32();
							var v391 = f32();
							var v392 = f32();
							var v393 = true;
							if (!((abs(v379) * v383) < 1e-20f)) {
								let v394 = sqrt(v383);
								let v395 = (v394 * (-v379));
								let v396 = (1f / v394);
								let v397 = (v380 * v396);
								let v398 = (v381 * v396);
								let v399 = (v382 * v396);
								let v400 = (abs(v395) < 0.03f);
								var v401 = f32();
								var v402 = true;
								if (!v400) {
									v401 = sin(v395);
									v402 = false;
								}
								var v403 = v401;
								if v402 {
									v403 = (v395 * (1f - ((v395 * v395) / 6f)));
								}
								let v404 = select((1f - cos(v395)), (v395 * (v403 * 0.5f)), v400);
								let v405 = bitcast<f32>(signature_[2u].w);
								let v406 = bitcast<f32>(signature_[3u].x);
								let v407 = bitcast<f32>(signature_[3u].y);
								let v408 = ((v398 * v407) - (v399 * v406));
								let v409 = ((v399 * v405) - (v397 * v407));
								let v410 = ((v397 * v406) - (v398 * v405));
								let v411 = bitcast<f32>(signature_[3u].z);
								let v412 = bitcast<f32>(signature_[3u].w);
								let v413 = bitcast<f32>(signature_[4u].x);
								let v414 = ((v398 * v413) - (v399 * v412));
								let v415 = ((v399 * v411) - (v397 * v413));
								let v416 = ((v397 * v412) - (v398 * v411));
								let v417 = bitcast<f32>(signature_[4u].y);
								let v418 = bitcast<f32>(signature_[4u].z);
								let v419 = bitcast<f32>(signature_[4u].w);
								let v420 = ((v398 * v419) - (v399 * v418));
								let v421 = ((v399 * v417) - (v397 * v419));
								let v422 = ((v397 * v418) - (v398 * v417));
								v384 = ((v419 + (v403 * v422)) + (v404 * ((v397 * v421) - (v398 * v420))));
								v385 = ((v418 + (v403 * v421)) + (v404 * ((v399 * v420) - (v397 * v422))));
								v386 = ((v417 + (v403 * v420)) + (v404 * ((v398 * v422) - (v399 * v421))));
								v387 = ((v413 + (v403 * v416)) + (v404 * ((v397 * v415) - (v398 * v414))));
								v388 = ((v412 + (v403 * v415)) + (v404 * ((v399 * v414) - (v397 * v416))));
								v389 = ((v411 + (v403 * v414)) + (v404 * ((v398 * v416) - (v399 * v415))));
								v390 = ((v405 + (v403 * v408)) + (v404 * ((v398 * v410) - (v399 * v409))));
								v391 = ((v406 + (v403 * v409)) + (v404 * ((v399 * v408) - (v397 * v410))));
								v392 = ((v407 + (v403 * v410)) + (v404 * ((v397 * v409) - (v398 * v408))));
								v393 = false;
							}
							var v423 = v392;
							var v424 = v391;
							var v425 = v390;
							var v426 = v389;
							var v427 = v388;
							var v428 = v387;
							var v429 = v386;
							var v430 = v385;
							var v431 = v384;
							if v393 {
								v423 = bitcast<f32>(signature_[3u].y);
								v424 = bitcast<f32>(signature_[3u].x);
								v425 = bitcast<f32>(signature_[2u].w);
								v426 = bitcast<f32>(signature_[3u].z);
								v427 = bitcast<f32>(signature_[3u].w);
								v428 = bitcast<f32>(signature_[4u].x);
								v429 = bitcast<f32>(signature_[4u].y);
								v430 = bitcast<f32>(signature_[4u].z);
								v431 = bitcast<f32>(signature_[4u].w);
							}
							let v432 = (v34 - (bitcast<f32>(signature_[5u].x) - (v379 * bitcast<f32>(signature_[5u].w))));
							let v433 = (v35 - (bitcast<f32>(signature_[5u].y) - (v379 * bitcast<f32>(signature_[6u].x))));
							let v434 = (v36 - (bitcast<f32>(signature_[5u].z) - (v379 * bitcast<f32>(signature_[6u].y))));
							let v435 = (((v425 * v432) + (v424 * v433)) + (v423 * v434));
							let v436 = (((v426 * v432) + (v427 * v433)) + (v428 * v434));
							let v437 = (((v429 * v432) + (v430 * v433)) + (v431 * v434));
							let v438 = (bitcast<f32>(signature_[7u].y) - v376);
							let v439 = (bitcast<f32>(signature_[7u].z) - v376);
							let v440 = (bitcast<f32>(signature_[7u].w) - v376);
							var v441 = 0u;
							if (max(max((abs(v435) - v438), (abs(v436) - v439)), (abs(v437) - v440)) > 0f) {
								let v442 = ((((select(0u, 2u, (v436 > v439)) | u32((v436 < (-v439)))) << 2u) | (select(0u, 2u, (v435 > v438)) | u32((v435 < (-v438))))) | ((select(0u, 2u, (v437 > v440)) | u32((v437 < (-v440)))) << 4u));
								v441 = v442;
							}
							v378 = v441;
						}
						let v443 = ((v116 & 1u) != 0u);
						var v444 = bool();
						var v445 = bool();
						var v446 = f32();
						var v447 = f32();
						var v448 = f32();
						var v449 = f32();
						var v450 = f32();
						var v451 = f32();
						var v452 = f32();
						var v453 = true;
						if (v378 != 0u) {
							let v454 = (v65 + bitcast<f32>(signature_[1u].y));
							let v455 = bitcast<f32>(signature_[6u].z);
							let v456 = bitcast<f32>(signature_[6u].w);
							let v457 = bitcast<f32>(signature_[7u].x);
							let v458 = (((v455 * v455) + (v456 * v456)) + (v457 * v457));
							let v459 = bitcast<f32>(signature_[5u].w);
							let v460 = bitcast<f32>(signature_[6u].x);
							let v461 = bitcast<f32>(signature_[6u].y);
							let v462 = (v34 - (bitcast<f32>(signature_[5u].x) - (v454 * v459)));
							let v463 = (v35 - (bitcast<f32>(signature_[5u].y) - (v454 * v460)));
							let v464 = (v36 - (bitcast<f32>(signature_[5u].z) - (v454 * v461)));
							let v465 = (v459 + ((v456 * v464) - (v457 * v463)));
							let v466 = (v460 + ((v457 * v462) - (v455 * v464)));
							let v467 = (v461 + ((v455 * v463) - (v456 * v462)));
							var v468 = f32();
							var v469 = f32();
							var v470 = f32();
							var v471 = f32();
							var v472 = f32();
							var v473 = f32();
							var v474 = f32();
							var v475 = f32();
							var v476 = f32();
							var v477 = true;
							if (!((abs(v454) * v458) < 1e-20f)) {
								let v478 = sqrt(v458);
								let v479 = (v478 * (-v454));
								let v480 = (1f / v478);
								let v481 = (v455 * v480);
								let v482 = (v456 * v480);
								let v483 = (v457 * v480);
								let v484 = (abs(v479) < 0.03f);
								var v485 = f32();
								var v486 = true;
								if (!v484) {
									v485 = sin(v479);
									v486 = false;
								}
								var v487 = v485;
								if v486 {
									v487 = (v479 * (1f - ((v479 * v479) / 6f)));
								}
								let v488 = select((1f - cos(v479)), (v479 * (v487 * 0.5f)), v484);
								let v489 = bitcast<f32>(signature_[2u].w);
								let v490 = bitcast<f32>(signature_[3u].x);
								let v491 = bitcast<f32>(signature_[3u].y);
								let v492 = ((v482 * v491) - (v483 * v490));
								let v493 = ((v483 * v489) - (v481 * v491));
								let v494 = ((v481 * v490) - (v482 * v489));
								let v495 = bitcast<f32>(signature_[3u].z);
								let v496 = bitcast<f32>(signature_[3u].w);
								let v497 = bitcast<f32>(signature_[4u].x);
								let v498 = ((v482 * v497) - (v483 * v496));
								let v499 = ((v483 * v495) - (v481 * v497));
								let v500 = ((v481 * v496) - (v482 * v495));
								let v501 = bitcast<f32>(signature_[4u].y);
								let v502 = bitcast<f32>(signature_[4u].z);
								let v503 = bitcast<f32>(signature_[4u].w);
								let v504 = ((v482 * v503) - (v483 * v502));
								let v505 = ((v483 * v501) - (v481 * v503));
								let v506 = ((v481 * v502) - (v482 * v501));
								v468 = ((v503 + (v487 * v506)) + (v488 * ((v481 * v505) - (v482 * v504))));
								v469 = ((v502 + (v487 * v505)) + (v488 * ((v483 * v504) - (v481 * v506))));
								v470 = ((v501 + (v487 * v504)) + (v488 * ((v482 * v506) - (v483 * v505))));
								v471 = ((v497 + (v487 * v500)) + (v488 * ((v481 * v499) - (v482 * v498))));
								v472 = ((v496 + (v487 * v499)) + (v488 * ((v483 * v498) - (v481 * v500))));
								v473 = ((v495 + (v487 * v498)) + (v488 * ((v482 * v500) - (v483 * v499))));
								v474 = ((v489 + (v487 * v492)) + (v488 * ((v482 * v494) - (v483 * v493))));
								v475 = ((v490 + (v487 * v493)) + (v488 * ((v483 * v492) - (v481 * v494))));
								v476 = ((v491 + (v487 * v494)) + (v488 * ((v481 * v493) - (v482 * v492))));
								v477 = false;
							}
							var v507 = v476;
							var v508 = v475;
							var v509 = v474;
							var v510 = v473;
							var v511 = v472;
							var v512 = v471;
							var v513 = v470;
							var v514 = v469;
							var v515 = v468;
							if v477 {
								v507 = bitcast<f32>(signature_[3u].y);
								v508 = bitcast<f32>(signature_[3u].x);
								v509 = bitcast<f32>(signature_[2u].w);
								v510 = bitcast<f32>(signature_[3u].z);
								v511 = bitcast<f32>(signature_[3u].w);
								v512 = bitcast<f32>(signature_[4u].x);
								v513 = bitcast<f32>(signature_[4u].y);
								v514 = bitcast<f32>(signature_[4u].z);
								v515 = bitcast<f32>(signature_[4u].w);
							}
							let v516 = ((v464 * v507) + ((v463 * v508) + (v462 * v509)));
							let v517 = (((v462 * v510) + (v463 * v511)) + (v464 * v512));
							let v518 = (((v462 * v513) + (v463 * v514)) + (v464 * v515));
							let v519 = bitcast<f32>(signature_[7u].y);
							let v520 = bitcast<f32>(signature_[7u].z);
							let v521 = bitcast<f32>(signature_[7u].w);
							let v522 = (v64 * 0.004f);
							let v523 = (v64 * 8f);
							let v524 = bitcast<f32>(signature_[8u].y);
							let v525 = (v524 < 0f);
							let v526 = ((v66 * v66) + ((v67 * v67) + (v68 * v68)));
							let v527 = ((v64 * (v526 * 2f)) + 1e-30f);
							let v528 = (1f / v327);
							var v529 = v378;
							var v530 = v323;
							var v531 = v333;
							var v532 = v332;
							var v533 = v331;
							var v534 = v338;
							var v535 = v337;
							var v536 = v336;
							var v537 = bool();
							var v538 = f32();
							var v539 = f32();
							var v540 = f32();
							var v541 = f32();
							var v542 = f32();
							var v543 = f32();
							loop {
								let v544 = v529;
								let v545 = v530;
								let v546 = v531;
								let v547 = v532;
								let v548 = v533;
								let v549 = v534;
								let v550 = v535;
								let v551 = v536;
								let v552 = countTrailingZeros(v544);
								let v553 = select(0f, 1f, (v552 < 2u));
								let v554 = select(0f, 1f, ((v552 & 30u) == 2u));
								let v555 = select(0f, 1f, (v552 > 3u));
								let v556 = ((v552 & 1u) == 0u);
								let v557 = select((-v555), v555, v556);
								let v558 = select((-v554), v554, v556);
								let v559 = select((-v553), v553, v556);
								let v560 = ((v513 * v557) + ((v509 * v559) + (v510 * v558)));
								let v561 = ((v514 * v557) + ((v508 * v559) + (v511 * v558)));
								let v562 = ((v515 * v557) + ((v507 * v559) + (v512 * v558)));
								let v563 = (v551 - v465);
								let v564 = (v550 - v466);
								let v565 = (v549 - v467);
								let v566 = ((((v521 * v555) + ((v519 * v553) + (v520 * v554))) + ((v518 * v557) + ((v516 * v559) + (v517 * v558)))) - v73);
								let v567 = ((v565 * v562) + ((v563 * v560) + (v564 * v561)));
								let v568 = (min((select((-v566), (-0f), (abs(v566) < v522)) / v65), v523) - v567);
								var v569 = v545;
								var v570 = v546;
								var v571 = v547;
								var v572 = v548;
								var v573 = v549;
								var v574 = v550;
								var v575 = v551;
								if (!(v568 <= 0f)) {
									let v576 = (v563 - (v560 * v567));
									let v577 = (v564 - (v561 * v567));
									let v578 = (v565 - (v562 * v567));
									let v579 = (v73 * (v548 - v455));
									let v580 = (v73 * (v547 - v456));
									let v581 = (v73 * (v546 - v457));
									var v582 = v524;
									if v525 {
										let v583 = (max((-((v66 * v562) + ((v68 * v560) + (v67 * v561)))), 0f) * ((v578 * v578) + ((v576 * v576) + (v577 * v577))));
										v582 = ((((v583 * 2f) / (v527 + v583)) + 1f) * bitcast<f32>(materials_[v13 + 3u].x));
									}
									let v584 = bitcast<f32>(materials_[v13 + 3u].y);
									let v585 = (v579 * 0.4f);
									let v586 = (v580 * 0.4f);
									let v587 = (v581 * 0.4f);
									let v588 = (((v562 * v577) - (v561 * v578)) - v585);
									let v589 = (((v560 * v578) - (v562 * v576)) - v586);
									let v590 = (((v561 * v576) - (v560 * v577)) - v587);
									let v591 = (v568 * select(v584, v582, (v584 < 0f)));
									let v592 = ((v590 * v590) + ((v589 * v589) + (v588 * v588)));
									let v593 = (v591 * v591);
									var v594 = v588;
									var v595 = v589;
									var v596 = v590;
									if (v592 > v593) {
										let v597 = (v591 * inverseSqrt(v592));
										v594 = (v588 * v597);
										v595 = (v589 * v597);
										v596 = (v590 * v597);
									}
									let v598 = (v579 + (v594 * 2.5f));
									let v599 = (v580 + (v595 * 2.5f));
									let v600 = (v581 + (v596 * 2.5f));
									let v601 = ((v576 - ((v562 * v599) - (v561 * v600))) * (-0.2857143f));
									let v602 = ((v577 - ((v560 * v600) - (v562 * v598))) * (-0.2857143f));
									let v603 = ((v578 - ((v561 * v598) - (v560 * v599))) * (-0.2857143f));
									let v604 = (v568 * v582);
									let v605 = ((v603 * v603) + ((v601 * v601) + (v602 * v602)));
									var v606 = v601;
									var v607 = v602;
									var v608 = v603;
									if (v605 > (v604 * v604)) {
										let v609 = (v604 * inverseSqrt(v605));
										v606 = (v601 * v609);
										v607 = (v602 * v609);
										v608 = (v603 * v609);
									}
									let v610 = ((v561 * v608) - (v562 * v607));
									let v611 = ((v562 * v606) - (v560 * v608));
									let v612 = ((v560 * v607) - (v561 * v606));
									let v613 = (v610 - v585);
									let v614 = (v611 - v586);
									let v615 = (v612 - v587);
									let v616 = ((v615 * v615) + ((v613 * v613) + (v614 * v614)));
									var v617 = v613;
									var v618 = v614;
									var v619 = v615;
									if (v616 > v593) {
										let v620 = (v591 * inverseSqrt(v616));
										v617 = (v613 * v620);
										v618 = (v614 * v620);
										v619 = (v615 * v620);
									}
									v569 = true;
									v570 = (v546 + (v528 * (v619 - v612)));
									v571 = (v547 + (v528 * (v618 - v611)));
									v572 = (v548 + (v528 * (v617 - v610)));
									v573 = (v549 + ((v562 * v568) + v608));
									v574 = (v550 + ((v561 * v568) + v607));
									v575 = (v551 + ((v560 * v568) + v606));
								}
								let v621 = ((v544 + 4294967295u) & v544);
								if (v621 == 0u) {
									v537 = v569;
									v538 = v570;
									v539 = v571;
									v540 = v572;
									v541 = v573;
									v542 = v574;
									v543 = v575;
									break;
								}
								else {
									v529 = v621;
									v530 = v569;
									v531 = v570;
									v532 = v571;
									v533 = v572;
									v534 = v573;
									v535 = v574;
									v536 = v575;
									continue;
								}
							}
							v444 = v537;
							v445 = ((((v467 * v467) + ((v465 * v465) + (v466 * v466))) > 0f) | v443);
							v446 = v538;
							v447 = v539;
							v448 = v540;
							v449 = v541;
							v450 = v542;
							v451 = v543;
							v452 = v526;
							v453 = false;
						}
						var v622 = v452;
						var v623 = v451;
						var v624 = v450;
						var v625 = v449;
						var v626 = v448;
						var v627 = v447;
						var v628 = v446;
						var v629 = v445;
						var v630 = v444;
						if v453 {
							v622 = ((v66 * v66) + ((v67 * v67) + (v68 * v68)));
							v623 = v336;
							v624 = v337;
							v625 = v338;
							v626 = v331;
							v627 = v332;
							v628 = v333;
							v629 = v443;
							v630 = v323;
						}
						let v631 = sqrt(v622);
						let v632 = sqrt(((((v623 * v623) + (v624 * v624)) + (v625 * v625)) + (v328 * (((v626 * v626) + (v627 * v627)) + (v628 * v628)))));
						let v633 = (v40 == 0u);
						var v634 = 1f;
						if ((v630 & (!((v117 & 1u) != 0u))) & ((v632 * v632) <= (v64 * (v631 * 0.010000001f)))) {
							let v635 = (v65 * (select(0.028f, 0.02f, v633) * v631));
							var v636 = 0f;
							if (v632 > (v635 * 1.25f)) {
								v636 = (1f - (v635 / v632));
							}
							v634 = v636;
						}
						let v637 = min(max((v623 * v634), (-1e+15f)), 1e+15f);
						let v638 = min(max((v624 * v634), (-1e+15f)), 1e+15f);
						let v639 = min(max((v625 * v634), (-1e+15f)), 1e+15f);
						let v640 = min(max((v626 * v634), (-1e+15f)), 1e+15f);
						let v641 = min(max((v627 * v634), (-1e+15f)), 1e+15f);
						let v642 = min(max((v628 * v634), (-1e+15f)), 1e+15f);
						let v643 = select(select(2u, 1u, select(v633, true, v629)), 0u, (v634 > 0f));
						let v644 = (v34 + (v65 * v637));
						let v645 = (v35 + (v65 * v638));
						let v646 = (v36 + (v65 * v639));
						let v647 = bitcast<f32>(signature_[1u].y);
						let v648 = (v73 * 0.8f);
						var v649 = v639;
						var v650 = v638;
						var v651 = v637;
						var v652 = v646;
						var v653 = v645;
						var v654 = v644;
						if v377 {
							let v655 = bitcast<f32>(signature_[6u].z);
							let v656 = bitcast<f32>(signature_[6u].w);
							let v657 = bitcast<f32>(signature_[7u].x);
							let v658 = (((v655 * v655) + (v656 * v656)) + (v657 * v657));
							var v659 = f32();
							var v660 = f32();
							var v661 = f32();
							var v662 = f32();
							var v663 = f32();
							var v664 = f32();
							var v665 = f32();
							var v666 = f32();
							var v667 = f32();
							var v668 = true;
							if (!((abs(v647) * v658) < 1e-20f)) {
								let v669 = sqrt(v658);
								let v670 = (v669 * (-v647));
								let v671 = (1f / v669);
								let v672 = (v655 * v671);
								let v673 = (v656 * v671);
								let v674 = (v657 * v671);
								let v675 = (abs(v670) < 0.03f);
								var v676 = f32();
								var v677 = true;
								if (!v675) {
									v676 = sin(v670);
									v677 = false;
								}
								var v678 = v676;
								if v677 {
									v678 = (v670 * (1f - ((v670 * v670) / 6f)));
								}
								let v679 = select((1f - cos(v670)), (v670 * (v678 * 0.5f)), v675);
								let v680 = bitcast<f32>(signature_[2u].w);
								let v681 = bitcast<f32>(signature_[3u].x);
								let v682 = bitcast<f32>(signature_[3u].y);
								let v683 = ((v673 * v682) - (v674 * v681));
								let v684 = ((v674 * v680) - (v672 * v682));
								let v685 = ((v672 * v681) - (v673 * v680));
								let v686 = bitcast<f32>(signature_[3u].z);
								let v687 = bitcast<f32>(signature_[3u].w);
								let v688 = bitcast<f32>(signature_[4u].x);
								let v689 = ((v673 * v688) - (v674 * v687));
								let v690 = ((v674 * v686) - (v672 * v688));
								let v691 = ((v672 * v687) - (v673 * v686));
								let v692 = bitcast<f32>(signature_[4u].y);
								let v693 = bitcast<f32>(signature_[4u].z);
								let v694 = bitcast<f32>(signature_[4u].w);
								let v695 = ((v673 * v694) - (v674 * v693));
								let v696 = ((v674 * v692) - (v672 * v694));
								let v697 = ((v672 * v693) - (v673 * v692));
								v659 = ((v694 + (v678 * v697)) + (v679 * ((v672 * v696) - (v673 * v695))));
								v660 = ((v693 + (v678 * v696)) + (v679 * ((v674 * v695) - (v672 * v697))));
								v661 = ((v692 + (v678 * v695)) + (v679 * ((v673 * v697) - (v674 * v696))));
								v662 = ((v688 + (v678 * v691)) + (v679 * ((v672 * v690) - (v673 * v689))));
								v663 = ((v687 + (v678 * v690)) + (v679 * ((v674 * v689) - (v672 * v691))));
								v664 = ((v686 + (v678 * v689)) + (v679 * ((v673 * v691) - (v674 * v690))));
								v665 = ((v680 + (v678 * v683)) + (v679 * ((v673 * v685) - (v674 * v684))));
								v666 = ((v681 + (v678 * v684)) + (v679 * ((v674 * v683) - (v672 * v685))));
								v667 = ((v682 + (v678 * v685)) + (v679 * ((v672 * v684) - (v673 * v683))));
								v668 = false;
							}
							var v698 = v667;
							var v699 = v666;
							var v700 = v665;
							var v701 = v664;
							var v702 = v663;
							var v703 = v662;
							var v704 = v661;
							var v705 = v660;
							var v706 = v659;
							if v668 {
								v698 = bitcast<f32>(signature_[3u].y);
								v699 = bitcast<f32>(signature_[3u].x);
								v700 = bitcast<f32>(signature_[2u].w);
								v701 = bitcast<f32>(signature_[3u].z);
								v702 = bitcast<f32>(signature_[3u].w);
								v703 = bitcast<f32>(signature_[4u].x);
								v704 = bitcast<f32>(signature_[4u].y);
								v705 = bitcast<f32>(signature_[4u].z);
								v706 = bitcast<f32>(signature_[4u].w);
							}
							let v707 = bitcast<f32>(signature_[5u].w);
							let v708 = bitcast<f32>(signature_[6u].x);
							let v709 = bitcast<f32>(signature_[6u].y);
							let v710 = (bitcast<f32>(signature_[5u].x) - (v647 * v707));
							let v711 = (bitcast<f32>(signature_[5u].y) - (v647 * v708));
							let v712 = (bitcast<f32>(signature_[5u].z) - (v647 * v709));
							let v713 = (v644 - v710);
							let v714 = (v645 - v711);
							let v715 = (v646 - v712);
							let v716 = (((v700 * v713) + (v699 * v714)) + (v698 * v715));
							let v717 = (((v701 * v713) + (v702 * v714)) + (v703 * v715));
							let v718 = (((v704 * v713) + (v705 * v714)) + (v706 * v715));
							let v719 = max((bitcast<f32>(signature_[7u].y) - v648), 0f);
							let v720 = max((bitcast<f32>(signature_[7u].z) - v648), 0f);
							let v721 = max((bitcast<f32>(signature_[7u].w) - v648), 0f);
							var v722 = v639;
							var v723 = v638;
							var v724 = v637;
							var v725 = v646;
							var v726 = v645;
							var v727 = v644;
							if ((!(abs(v718) <= v721)) | ((!(abs(v716) <= v719)) | (!(abs(v717) <= v720)))) {
								let v728 = min(max(v716, (-v719)), v719);
								let v729 = min(max(v717, (-v720)), v720);
								let v730 = min(max(v718, (-v721)), v721);
								let v731 = ((v704 * v730) + ((v700 * v728) + (v701 * v729)));
								let v732 = ((v705 * v730) + ((v699 * v728) + (v702 * v729)));
								let v733 = ((v706 * v730) + ((v698 * v728) + (v703 * v729)));
								let v734 = (v707 + ((v656 * v733) - (v657 * v732)));
								let v735 = (v708 + ((v657 * v731) - (v655 * v733)));
								let v736 = (v709 + ((v655 * v732) - (v656 * v731)));
								let v737 = (v637 - v734);
								let v738 = (v638 - v735);
								let v739 = (v639 - v736);
								let v740 = (select((-0f), 1f, (v728 == v716)) * ((v698 * v739) + ((v700 * v737) + (v699 * v738))));
								let v741 = (select((-0f), 1f, (v729 == v717)) * ((v703 * v739) + ((v701 * v737) + (v702 * v738))));
								let v742 = (select((-0f), 1f, (v730 == v718)) * ((v706 * v739) + ((v704 * v737) + (v705 * v738))));
								v722 = (v736 + ((v706 * v742) + ((v698 * v740) + (v703 * v741))));
								v723 = (v735 + ((v705 * v742) + ((v699 * v740) + (v702 * v741))));
								v724 = (v734 + ((v704 * v742) + ((v700 * v740) + (v701 * v741))));
								v725 = (v712 + v733);
								v726 = (v711 + v732);
								v727 = (v710 + v731);
							}
							v649 = v722;
							v650 = v723;
							v651 = v724;
							v652 = v725;
							v653 = v726;
							v654 = v727;
						}
						v366 = v643;
						v367 = v642;
						v368 = v641;
						v369 = v640;
						v370 = v649;
						v371 = v650;
						v372 = v651;
						v373 = v652;
						v374 = v653;
						v375 = v654;
					}
					v47 = v366;
					v48 = v118;
					v49 = v367;
					v50 = v368;
					v51 = v369;
					v52 = v370;
					v53 = v371;
					v54 = v372;
					v55 = v373;
					v56 = v374;
					v57 = v375;
				}
				let v743 = signature_[15u].z;
				let v744 = v743 + v6;
				let v745 = signature_[12u].x;
				let v746 = v745 + v6;
				grain_next_[v744] = vec4u(bitcast<u32>(v51), bitcast<u32>(v50), bitcast<u32>(v49), ((((v39 << 16u) | (v48 << 8u)) | (v47 << 24u)) | v37));
				motion_[v21] = vec4u(bitcast<u32>(v54), bitcast<u32>(v53), bitcast<u32>(v52), v11.w);
				point_[v746].x = bitcast<u32>(v57);
				point_[v746].y = bitcast<u32>(v56);
				point_[v746].z = bitcast<u32>(v55);
				v14 = false;
			}
			if v14 {
				let v747 = signature_[15u].z;
				let v748 = v747 + v6;
				grain_next_[v748] = vec4u(0u, 0u, 0u, 0u);
			}
		}
	}
}

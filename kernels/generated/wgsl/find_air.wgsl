@group(0) @binding(0) var<uniform> signature_: array<vec4u, 32>;
@group(0) @binding(20) var<uniform> materials_: array<vec4u, 96>;
@group(0) @binding(26) var<storage, read> colliders_: array<vec4u>;
@group(0) @binding(28) var<storage, read> bodies_: array<vec2u>;
@group(0) @binding(30) var<storage, read> neighbors_: array<u32>;
@group(0) @binding(31) var<storage, read> neighbor_count_: array<u32>;
@group(0) @binding(34) var<storage, read> state_: array<vec4u>;
@group(0) @binding(35) var<storage, read> point_: array<vec4u>;
@group(0) @binding(36) var<storage, read> density_state_: array<vec2u>;
@group(0) @binding(37) var<storage, read> nearby_: array<vec2u>;
@group(0) @binding(38) var<storage, read> contacts_: array<vec4u>;
@group(0) @binding(39) var<storage, read> beside_contact_: array<u32>;
@group(0) @binding(40) var<storage, read_write> motion_: array<atomic<u32>>;
fn rotate_in(high: u32, low: u32, count: u32) -> u32 {
	return (high << (count & 31u)) | ((low >> 1u) >> (~count & 31u));
}
@compute @workgroup_size(128)
fn main(@builtin(workgroup_id) group: vec3u, @builtin(local_invocation_index) lane: u32) {
	let block = group.x + group.y * 32768u;
	var stack: array<u32, 65>;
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
		let v7 = signature_[17u].x;
		let v8 = state_[v7];
		if (v6 < v8.x) {
			let v9 = signature_[19u].z;
			let v10 = v9 * 4u + v6;
			let v11 = beside_contact_[v10];
			if (v11 != 0u) {
				let v12 = signature_[20u].x;
				let v13 = v12 + v6;
				let v14 = u32(atomicLoad(&motion_[v13 * 4u + 3u]));
				let v15 = signature_[15u].z;
				let v16 = v15 * 4u + v6;
				let v17 = neighbor_count_[v16];
				let v18 = select(v17, 0u, (v17 == 4294967295u));
				var v19 = false;
				var v20 = false;
				var v21 = false;
				var v22 = false;
				if (signature_[2u].z == 0u) {
					let v23 = signature_[18u].z;
					let v24 = v23 * 2u + v6;
					let v25 = nearby_[v24];
					let v26 = bitcast<f32>(signature_[0u].z);
					var v27 = false;
					var v28 = false;
					var v29 = false;
					var v30 = false;
					if (bitcast<f32>(v25.y) < (v26 * 24f)) {
						let v31 = nearby_[v24];
						let v32 = ((v14 & 1073741824u) != 0u);
						var v33 = 0u;
						var v34 = 0u;
						if v32 {
							let v35 = signature_[18u].x;
							let v36 = v35 * 2u + v6;
							let v37 = density_state_[v36];
							let v38 = (bitcast<f32>(v37.y) < (-0.0025f));
							v33 = u32(v38);
							v34 = u32((v38 & (v31.x != 0u)));
						}
						var v39 = 0f;
						var v40 = 0f;
						var v41 = 0f;
						var v42 = 0f;
						var v43 = 0f;
						var v44 = 0f;
						var v45 = false;
						if (v31.x != 0u) {
							let v46 = signature_[17u].z;
							let v47 = v46 + v6;
							let v48 = point_[v47];
							let v49 = bitcast<f32>(v48.x);
							let v50 = bitcast<f32>(v48.y);
							let v51 = bitcast<f32>(v48.z);
							let v52 = signature_[19u].x;
							let v53 = v52 + v6 * 2u;
							let v54 = contacts_[v53];
							let v55 = bitcast<f32>(v54.x);
							let v56 = bitcast<f32>(v54.y);
							let v57 = bitcast<f32>(v54.z);
							var v58 = false;
							if ((((v55 * v55) + (v56 * v56)) + (v57 * v57)) < 0.97f) {
								let v59 = (v51 - v51);
								let v60 = (v50 - v50);
								let v61 = (v49 - v49);
								v58 = (((v26 * 16f) * (((v61 * (v55 - v55)) + (v60 * (v56 - v56))) + (v59 * (v57 - v57)))) > (((v61 * v61) + (v60 * v60)) + (v59 * v59)));
							}
							v39 = v51;
							v40 = v50;
							v41 = v49;
							v42 = v55;
							v43 = v56;
							v44 = v57;
							v45 = v58;
						}
						var v62 = ((v34 & 1u) != 0u);
						var v63 = ((v33 & 1u) != 0u);
						var v64 = v32;
						var v65 = v45;
						if (v18 != 0u) {
							let v66 = signature_[15u].x;
							let v67 = signature_[16u].z;
							let v68 = (v67 > 2097152u);
							let v69 = (((signature_[16u].x + 5u) / 6u) << 2u);
							let v70 = signature_[18u].x;
							let v71 = signature_[17u].z;
							let v72 = signature_[19u].x;
							let v73 = (v26 * 16f);
							let v74 = v66 + v6;
							let v75 = v66 * 4u + v6;
							var v76 = 0u;
							var v77 = 0u;
							var v78 = 0u;
							var v79 = 0u;
							var v80 = 0u;
							var v81 = 0u;
							var v82 = 0u;
							var v83 = v34;
							var v84 = v33;
							var v85 = v32;
							var v86 = v45;
							var v87 = v44;
							var v88 = v43;
							var v89 = v42;
							var v90 = v41;
							var v91 = v40;
							var v92 = v39;
							var v93 = bool();
							var v94 = bool();
							var v95 = u32();
							var v96 = u32();
							loop {
								let v97 = v76;
								let v98 = v77;
								let v99 = v78;
								let v100 = v79;
								let v101 = v80;
								let v102 = v81;
								let v103 = v82;
								let v104 = v83;
								let v105 = v84;
								let v106 = v85;
								let v107 = v86;
								let v108 = v87;
								let v109 = v88;
								let v110 = v89;
								let v111 = v90;
								let v112 = v91;
								let v113 = v92;
								let v114 = (v103 / 6u);
								var v115 = v102;
								var v116 = v101;
								var v117 = v100;
								var v118 = v99;
								var v119 = v98;
								var v120 = v97;
								if ((v114 * 4294967290u) == (0u - v103)) {
									let v121 = v74 + (v114 * v67);
									let v122 = neighbors_[v121 * 4u];
									let v123 = neighbors_[v121 * 4u + 1u];
									let v124 = neighbors_[v121 * 4u + 2u];
									let v125 = neighbors_[v121 * 4u + 3u];
									var v126 = 0u;
									if v68 {
										let v127 = v75 + ((v114 + v69) * v67);
										let v128 = neighbors_[v127];
										v126 = v128;
									}
									let v129 = (v122 & 2097151u);
									let v130 = (rotate_in(v123, v122, 11u) & 2097151u);
									let v131 = (v123 >> 10u);
									let v132 = (v124 & 2097151u);
									let v133 = (rotate_in(v125, v124, 11u) & 2097151u);
									let v134 = (v125 >> 10u);
									var v135 = v134;
									var v136 = v133;
									var v137 = v132;
									var v138 = v131;
									var v139 = v130;
									var v140 = v129;
									if (v126 != 0u) {
										v135 = (((v126 << 1u) & 31457280u) | v134);
										v136 = (((v126 << 5u) & 31457280u) | v133);
										v137 = (((v126 << 9u) & 31457280u) | v132);
										v138 = (((v126 << 13u) & 31457280u) | v131);
										v139 = (((v126 << 17u) & 31457280u) | v130);
										v140 = (((v126 << 21u) & 31457280u) | v129);
									}
									v115 = v135;
									v116 = v136;
									v117 = v137;
									v118 = v138;
									v119 = v139;
									v120 = v140;
								}
								let v141 = v23 * 2u + v120;
								let v142 = nearby_[v141];
								let v143 = v12 + v120;
								let v144 = u32(atomicLoad(&motion_[v143 * 4u + 3u]));
								var v145 = v106;
								var v146 = v105;
								var v147 = v104;
								if ((v144 & 1073741824u) != 0u) {
									let v148 = v70 * 2u + v120;
									let v149 = density_state_[v148];
									let v150 = (bitcast<f32>(v149.y) < (-0.0025f));
									v145 = true;
									v146 = ((v105 | u32(v150)) & 255u);
									v147 = ((v104 | u32((v150 & (v142.x != 0u)))) & 255u);
								}
								var v151 = v107;
								var v152 = v108;
								var v153 = v109;
								var v154 = v110;
								var v155 = v111;
								var v156 = v112;
								var v157 = v113;
								if (!select(v107, true, (v142.x == 0u))) {
									let v158 = v71 + v120;
									let v159 = point_[v158];
									let v160 = bitcast<f32>(v159.x);
									let v161 = bitcast<f32>(v159.y);
									let v162 = bitcast<f32>(v159.z);
									let v163 = v72 + v120 * 2u;
									let v164 = contacts_[v163];
									let v165 = bitcast<f32>(v164.x);
									let v166 = bitcast<f32>(v164.y);
									let v167 = bitcast<f32>(v164.z);
									var v168 = v113;
									var v169 = v112;
									var v170 = v111;
									var v171 = v110;
									var v172 = v109;
									var v173 = v108;
									if (((v108 * v108) + ((v109 * v109) + (v110 * v110))) == 0f) {
										v168 = v162;
										v169 = v161;
										v170 = v160;
										v171 = v165;
										v172 = v166;
										v173 = v167;
									}
									var v174 = false;
									if ((((v165 * v171) + (v166 * v172)) + (v167 * v173)) < 0.97f) {
										let v175 = (v162 - v168);
										let v176 = (v161 - v169);
										let v177 = (v160 - v170);
										v174 = ((v73 * (((v177 * (v171 - v165)) + (v176 * (v172 - v166))) + (v175 * (v173 - v167)))) > ((v175 * v175) + ((v176 * v176) + (v177 * v177))));
									}
									v151 = v174;
									v152 = v173;
									v153 = v172;
									v154 = v171;
									v155 = v170;
									v156 = v169;
									v157 = v168;
								}
								let v178 = (v103 + 1u);
								if (v178 == v18) {
									v93 = v151;
									v94 = v145;
									v95 = v146;
									v96 = v147;
									break;
								}
								else {
									v76 = v119;
									v77 = v118;
									v78 = v117;
									v79 = v116;
									v80 = v115;
									v81 = v6;
									v82 = v178;
									v83 = v147;
									v84 = v146;
									v85 = v145;
									v86 = v151;
									v87 = v152;
									v88 = v153;
									v89 = v154;
									v90 = v155;
									v91 = v156;
									v92 = v157;
									continue;
								}
							}
							v62 = ((v96 & 1u) != 0u);
							v63 = ((v95 & 1u) != 0u);
							v64 = v94;
							v65 = v93;
						}
						v27 = v62;
						v28 = v63;
						v29 = v64;
						v30 = select(v63, true, v65);
					}
					v19 = v30;
					v20 = v29;
					v21 = v28;
					v22 = v27;
				}
				var v179 = true;
				if select(v20, true, v19) {
					let v180 = ((v14 & 1073741824u) != 0u);
					let v181 = signature_[10u].x;
					let v182 = v181 + ((v14 >> 24u) & 15u) * 6u;
					var v183 = true;
					if (materials_[v182 + 4u].x == 0u) {
						let v184 = signature_[18u].z;
						let v185 = (signature_[18u].w != 0u);
						var v186 = 0u;
						var v187 = 0u;
						var v188 = 0u;
						if v185 {
							let v189 = v184 * 2u + v6;
							let v190 = signature_[19u].x;
							let v191 = v190 + v6 * 2u;
							let v192 = nearby_[v189];
							v186 = v192.x;
							v187 = signature_[16u].z;
							v188 = v191;
						}
						var v193 = true;
						if (v186 != 0u) {
							let v194 = signature_[13u].x;
							let v195 = bitcast<f32>(signature_[0u].z);
							let v196 = signature_[14u].x;
							var v197 = 0u;
							var v198 = false;
							var v199 = bool();
							loop {
								let v200 = v197;
								let v201 = v198;
								let v202 = v188 + (v200 * v187) * 2u;
								let v203 = contacts_[v202 + 1u];
								let v204 = v194 + (v203.w & 4095u) * 27u;
								let v205 = colliders_[v204 + 24u];
								var v206 = v201;
								if (v205.w != 4294967295u) {
									let v207 = colliders_[v204 + 24u];
									let v208 = (bitcast<f32>(v207.z) / v195);
									let v209 = v196 * 2u + v205.w * 77u;
									let v210 = bodies_[v209 + 66u];
									v206 = (v201 | ((v208 * (v208 * bitcast<f32>(v210.x))) > 1f));
								}
								let v211 = (v200 + 1u);
								if (v211 == v186) {
									v199 = (!v206);
									break;
								}
								else {
									v197 = v211;
									v198 = v206;
									continue;
								}
							}
							v193 = v199;
						}
						var v212 = true;
						if v193 {
							var v213 = false;
							if (!select((v180 & v22), true, (v18 > 35u))) {
								let v214 = select(v21, true, v180);
								let v215 = bitcast<f32>(signature_[0u].z);
								let v216 = (v215 * 2f);
								let v217 = (1f / (v216 * v216));
								let v218 = signature_[17u].z;
								let v219 = v218 + v6;
								let v220 = point_[v219];
								let v221 = bitcast<f32>(v220.x);
								let v222 = bitcast<f32>(v220.y);
								let v223 = bitcast<f32>(v220.z);
								let v224 = signature_[15u].x;
								let v225 = v224 + v6;
								let v226 = neighbors_[v225 * 4u];
								let v227 = neighbors_[v225 * 4u + 1u];
								let v228 = neighbors_[v225 * 4u + 2u];
								let v229 = neighbors_[v225 * 4u + 3u];
								let v230 = signature_[16u].z;
								let v231 = (v230 > 2097152u);
								var v232 = 0u;
								if v231 {
									let v233 = v224 + u32(i32(((v230 << 2u) * ((signature_[16u].x + 5u) / 6u))) >> 2u);
									let v234 = v233 * 4u + v6;
									let v235 = neighbors_[v234];
									v232 = v235;
								}
								let v236 = (v18 != 0u);
								var v237 = 0f;
								var v238 = 0f;
								var v239 = 0f;
								if v236 {
									let v240 = (((signature_[16u].x + 5u) / 6u) << 2u);
									let v241 = (v217 / 4.84f);
									let v242 = v224 * 4u + v6;
									var v243 = v229;
									var v244 = v228;
									var v245 = v227;
									var v246 = v226;
									var v247 = 0u;
									var v248 = 1u;
									var v249 = v232;
									var v250 = 0f;
									var v251 = 0f;
									var v252 = 0f;
									var v253 = f32();
									var v254 = f32();
									var v255 = f32();
									loop {
										let v256 = v243;
										let v257 = v244;
										let v258 = v245;
										let v259 = v246;
										let v260 = v247;
										let v261 = v248;
										let v262 = v249;
										let v263 = v250;
										let v264 = v251;
										let v265 = v252;
										let v266 = (v259 & 2097151u);
										let v267 = (rotate_in(v258, v259, 11u) & 2097151u);
										let v268 = (v258 >> 10u);
										let v269 = (v257 & 2097151u);
										let v270 = (rotate_in(v256, v257, 11u) & 2097151u);
										let v271 = (v256 >> 10u);
										var v272 = v271;
										var v273 = v270;
										var v274 = v269;
										var v275 = v268;
										var v276 = v267;
										var v277 = v266;
										if (v262 != 0u) {
											v272 = (((v262 << 1u) & 31457280u) | v271);
											v273 = (((v262 << 5u) & 31457280u) | v270);
											v274 = (((v262 << 9u) & 31457280u) | v269);
											v275 = (((v262 << 13u) & 31457280u) | v268);
											v276 = (((v262 << 17u) & 31457280u) | v267);
											v277 = (((v262 << 21u) & 31457280u) | v266);
										}
										let v278 = (v260 + 6u);
										let v279 = (v278 < v18);
										let v280 = (!v279);
										var v281 = v256;
										var v282 = v257;
										var v283 = v258;
										var v284 = v259;
										var v285 = v262;
										if v279 {
											let v286 = v225 + (v261 * v230);
											let v287 = neighbors_[v286 * 4u];
											let v288 = neighbors_[v286 * 4u + 1u];
											let v289 = neighbors_[v286 * 4u + 2u];
											let v290 = neighbors_[v286 * 4u + 3u];
											var v291 = 0u;
											if v231 {
												let v292 = v242 + ((v261 + v240) * v230);
												let v293 = neighbors_[v292];
												v291 = v293;
											}
											v281 = v290;
											v282 = v289;
											v283 = v288;
											v284 = v287;
											v285 = v291;
										}
										let v294 = v218 + v277;
										let v295 = point_[v294];
										let v296 = (bitcast<f32>(v295.x) - v221);
										let v297 = (bitcast<f32>(v295.y) - v222);
										let v298 = (bitcast<f32>(v295.z) - v223);
										let v299 = max((1f - (v241 * (((v296 * v296) + (v297 * v297)) + (v298 * v298)))), 0f);
										let v300 = v218 + v276;
										let v301 = point_[v300];
										let v302 = (bitcast<f32>(v301.x) - v221);
										let v303 = (bitcast<f32>(v301.y) - v222);
										let v304 = (bitcast<f32>(v301.z) - v223);
										let v305 = max((1f - (v241 * (((v302 * v302) + (v303 * v303)) + (v304 * v304)))), 0f);
										let v306 = v218 + v275;
										let v307 = point_[v306];
										let v308 = (bitcast<f32>(v307.x) - v221);
										let v309 = (bitcast<f32>(v307.y) - v222);
										let v310 = (bitcast<f32>(v307.z) - v223);
										let v311 = max((1f - (v241 * (((v308 * v308) + (v309 * v309)) + (v310 * v310)))), 0f);
										let v312 = v218 + v274;
										let v313 = point_[v312];
										let v314 = (bitcast<f32>(v313.x) - v221);
										let v315 = (bitcast<f32>(v313.y) - v222);
										let v316 = (bitcast<f32>(v313.z) - v223);
										let v317 = max((1f - (v241 * (((v314 * v314) + (v315 * v315)) + (v316 * v316)))), 0f);
										let v318 = v218 + v273;
										let v319 = point_[v318];
										let v320 = (bitcast<f32>(v319.x) - v221);
										let v321 = (bitcast<f32>(v319.y) - v222);
										let v322 = (bitcast<f32>(v319.z) - v223);
										let v323 = max((1f - (v241 * (((v320 * v320) + (v321 * v321)) + (v322 * v322)))), 0f);
										let v324 = v218 + v272;
										let v325 = point_[v324];
										let v326 = (bitcast<f32>(v325.x) - v221);
										let v327 = (bitcast<f32>(v325.y) - v222);
										let v328 = (bitcast<f32>(v325.z) - v223);
										let v329 = max((1f - (v241 * (((v326 * v326) + (v327 * v327)) + (v328 * v328)))), 0f);
										let v330 = ((((((v263 + (v296 * v299)) + (v302 * v305)) + (v308 * v311)) + (v314 * v317)) + (v320 * v323)) + (v326 * v329));
										let v331 = ((((((v264 + (v297 * v299)) + (v303 * v305)) + (v309 * v311)) + (v315 * v317)) + (v321 * v323)) + (v327 * v329));
										let v332 = ((((((v265 + (v298 * v299)) + (v304 * v305)) + (v310 * v311)) + (v316 * v317)) + (v322 * v323)) + (v328 * v329));
										if v280 {
											v253 = v330;
											v254 = v331;
											v255 = v332;
											break;
										}
										else {
											v243 = v281;
											v244 = v282;
											v245 = v283;
											v246 = v284;
											v247 = v278;
											v248 = (v261 + 1u);
											v249 = v285;
											v250 = v330;
											v251 = v331;
											v252 = v332;
											continue;
										}
									}
									v237 = v253;
									v238 = v254;
									v239 = v255;
								}
								let v333 = (v215 * 3.2f);
								var v334 = 0u;
								if (signature_[8u].z != 0u) {
									let v335 = (bitcast<f32>(signature_[1u].y) + bitcast<f32>(signature_[1u].x));
									let v336 = bitcast<f32>(signature_[6u].z);
									let v337 = bitcast<f32>(signature_[6u].w);
									let v338 = bitcast<f32>(signature_[7u].x);
									let v339 = (((v336 * v336) + (v337 * v337)) + (v338 * v338));
									var v340 = f32();
									var v341 = f32();
									var v342 = f32();
									var v343 = f32();
									var v344 = f32();
									var v345 = f32();
									var v346 = f32();
									var v347 = f32();
									var v348 = f32();
									var v349 = true;
									if (!((abs(v335) * v339) < 1e-20f)) {
										let v350 = sqrt(v339);
										let v351 = (v350 * (-v335));
										let v352 = (1f / v350);
										let v353 = (v336 * v352);
										let v354 = (v337 * v352);
										let v355 = (v338 * v352);
										let v356 = (abs(v351) < 0.03f);
										var v357 = f32();
										var v358 = true;
										if (!v356) {
											v357 = sin(v351);
											v358 = false;
										}
										var v359 = v357;
										if v358 {
											v359 = (v351 * (1f - ((v351 * v351) / 6f)));
										}
										let v360 = select((1f - cos(v351)), (v351 * (v359 * 0.5f)), v356);
										let v361 = bitcast<f32>(signature_[2u].w);
										let v362 = bitcast<f32>(signature_[3u].x);
										let v363 = bitcast<f32>(signature_[3u].y);
										let v364 = ((v354 * v363) - (v355 * v362));
										let v365 = ((v355 * v361) - (v353 * v363));
										let v366 = ((v353 * v362) - (v354 * v361));
										let v367 = bitcast<f32>(signature_[3u].z);
										let v368 = bitcast<f32>(signature_[3u].w);
										let v369 = bitcast<f32>(signature_[4u].x);
										let v370 = ((v354 * v369) - (v355 * v368));
										let v371 = ((v355 * v367) - (v353 * v369));
										let v372 = ((v353 * v368) - (v354 * v367));
										let v373 = bitcast<f32>(signature_[4u].y);
										let v374 = bitcast<f32>(signature_[4u].z);
										let v375 = bitcast<f32>(signature_[4u].w);
										let v376 = ((v354 * v375) - (v355 * v374));
										let v377 = ((v355 * v373) - (v353 * v375));
										let v378 = ((v353 * v374) - (v354 * v373));
										v340 = ((v375 + (v359 * v378)) + (v360 * ((v353 * v377) - (v354 * v376))));
										v341 = ((v374 + (v359 * v377)) + (v360 * ((v355 * v376) - (v353 * v378))));
										v342 = ((v373 + (v359 * v376)) + (v360 * ((v354 * v378) - (v355 * v377))));
										v343 = ((v369 + (v359 * v372)) + (v360 * ((v353 * v371) - (v354 * v370))));
										v344 = ((v368 + (v359 * v371)) + (v360 * ((v355 * v370) - (v353 * v372))));
										v345 = ((v367 + (v359 * v370)) + (v360 * ((v354 * v372) - (v355 * v371))));
										v346 = ((v361 + (v359 * v364)) + (v360 * ((v354 * v366) - (v355 * v365))));
										v347 = ((v362 + (v359 * v365)) + (v360 * ((v355 * v364) - (v353 * v366))));
										v348 = ((v363 + (v359 * v366)) + (v360 * ((v353 * v365) - (v354 * v364))));
										v349 = false;
									}
									var v379 = v348;
									var v380 = v347;
									var v381 = v346;
									var v382 = v345;
									var v383 = v344;
									var v384 = v343;
									var v385 = v342;
									var v386 = v341;
									var v387 = v340;
									if v349 {
										v379 = bitcast<f32>(signature_[3u].y);
										v380 = bitcast<f32>(signature_[3u].x);
										v381 = bitcast<f32>(signature_[2u].w);
										v382 = bitcast<f32>(signature_[3u].z);
										v383 = bitcast<f32>(signature_[3u].w);
										v384 = bitcast<f32>(signature_[4u].x);
										v385 = bitcast<f32>(signature_[4u].y);
										v386 = bitcast<f32>(signature_[4u].z);
										v387 = bitcast<f32>(signature_[4u].w);
									}
									let v388 = (v221 - (bitcast<f32>(signature_[5u].x) - (v335 * bitcast<f32>(signature_[5u].w))));
									let v389 = (v222 - (bitcast<f32>(signature_[5u].y) - (v335 * bitcast<f32>(signature_[6u].x))));
									let v390 = (v223 - (bitcast<f32>(signature_[5u].z) - (v335 * bitcast<f32>(signature_[6u].y))));
									let v391 = (((v381 * v388) + (v380 * v389)) + (v379 * v390));
									let v392 = (((v382 * v388) + (v383 * v389)) + (v384 * v390));
									let v393 = (((v385 * v388) + (v386 * v389)) + (v387 * v390));
									let v394 = (bitcast<f32>(signature_[7u].y) - v333);
									let v395 = (bitcast<f32>(signature_[7u].z) - v333);
									let v396 = (bitcast<f32>(signature_[7u].w) - v333);
									var v397 = 0u;
									if (max(max((abs(v391) - v394), (abs(v392) - v395)), (abs(v393) - v396)) > 0f) {
										let v398 = ((((select(0u, 2u, (v392 > v395)) | u32((v392 < (-v395)))) << 2u) | (select(0u, 2u, (v391 > v394)) | u32((v391 < (-v394))))) | ((select(0u, 2u, (v393 > v396)) | u32((v393 < (-v396)))) << 4u));
										v397 = v398;
									}
									v334 = v397;
								}
								var v399 = 0u;
								var v400 = 0u;
								var v401 = 0u;
								if v185 {
									let v402 = v184 * 2u + v6;
									let v403 = signature_[19u].x;
									let v404 = v403 + v6 * 2u;
									let v405 = nearby_[v402];
									v399 = v405.x;
									v400 = v230;
									v401 = v404;
								}
								var v406 = 0u;
								if (v334 != 0u) {
									let v407 = (bitcast<f32>(signature_[1u].y) + bitcast<f32>(signature_[1u].x));
									let v408 = bitcast<f32>(signature_[6u].z);
									let v409 = bitcast<f32>(signature_[6u].w);
									let v410 = bitcast<f32>(signature_[7u].x);
									let v411 = (((v408 * v408) + (v409 * v409)) + (v410 * v410));
									var v412 = f32();
									var v413 = f32();
									var v414 = f32();
									var v415 = f32();
									var v416 = f32();
									var v417 = f32();
									var v418 = f32();
									var v419 = f32();
									var v420 = f32();
									var v421 = true;
									if (!((abs(v407) * v411) < 1e-20f)) {
										let v422 = sqrt(v411);
										let v423 = (v422 * (-v407));
										let v424 = (1f / v422);
										let v425 = (v408 * v424);
										let v426 = (v409 * v424);
										let v427 = (v410 * v424);
										let v428 = (abs(v423) < 0.03f);
										var v429 = f32();
										var v430 = true;
										if (!v428) {
											v429 = sin(v423);
											v430 = false;
										}
										var v431 = v429;
										if v430 {
											v431 = (v423 * (1f - ((v423 * v423) / 6f)));
										}
										let v432 = select((1f - cos(v423)), (v423 * (v431 * 0.5f)), v428);
										let v433 = bitcast<f32>(signature_[2u].w);
										let v434 = bitcast<f32>(signature_[3u].x);
										let v435 = bitcast<f32>(signature_[3u].y);
										let v436 = ((v426 * v435) - (v427 * v434));
										let v437 = ((v427 * v433) - (v425 * v435));
										let v438 = ((v425 * v434) - (v426 * v433));
										let v439 = bitcast<f32>(signature_[3u].z);
										let v440 = bitcast<f32>(signature_[3u].w);
										let v441 = bitcast<f32>(signature_[4u].x);
										let v442 = ((v426 * v441) - (v427 * v440));
										let v443 = ((v427 * v439) - (v425 * v441));
										let v444 = ((v425 * v440) - (v426 * v439));
										let v445 = bitcast<f32>(signature_[4u].y);
										let v446 = bitcast<f32>(signature_[4u].z);
										let v447 = bitcast<f32>(signature_[4u].w);
										let v448 = ((v426 * v447) - (v427 * v446));
										let v449 = ((v427 * v445) - (v425 * v447));
										let v450 = ((v425 * v446) - (v426 * v445));
										v412 = ((v447 + (v431 * v450)) + (v432 * ((v425 * v449) - (v426 * v448))));
										v413 = ((v446 + (v431 * v449)) + (v432 * ((v427 * v448) - (v425 * v450))));
										v414 = ((v445 + (v431 * v448)) + (v432 * ((v426 * v450) - (v427 * v449))));
										v415 = ((v441 + (v431 * v444)) + (v432 * ((v425 * v443) - (v426 * v442))));
										v416 = ((v440 + (v431 * v443)) + (v432 * ((v427 * v442) - (v425 * v444))));
										v417 = ((v439 + (v431 * v442)) + (v432 * ((v426 * v444) - (v427 * v443))));
										v418 = ((v433 + (v431 * v436)) + (v432 * ((v426 * v438) - (v427 * v437))));
										v419 = ((v434 + (v431 * v437)) + (v432 * ((v427 * v436) - (v425 * v438))));
										v420 = ((v435 + (v431 * v438)) + (v432 * ((v425 * v437) - (v426 * v436))));
										v421 = false;
									}
									var v451 = v420;
									var v452 = v419;
									var v453 = v418;
									var v454 = v417;
									var v455 = v416;
									var v456 = v415;
									var v457 = v414;
									var v458 = v413;
									var v459 = v412;
									if v421 {
										v451 = bitcast<f32>(signature_[3u].y);
										v452 = bitcast<f32>(signature_[3u].x);
										v453 = bitcast<f32>(signature_[2u].w);
										v454 = bitcast<f32>(signature_[3u].z);
										v455 = bitcast<f32>(signature_[3u].w);
										v456 = bitcast<f32>(signature_[4u].x);
										v457 = bitcast<f32>(signature_[4u].y);
										v458 = bitcast<f32>(signature_[4u].z);
										v459 = bitcast<f32>(signature_[4u].w);
									}
									let v460 = (v221 - (bitcast<f32>(signature_[5u].x) - (v407 * bitcast<f32>(signature_[5u].w))));
									let v461 = (v222 - (bitcast<f32>(signature_[5u].y) - (v407 * bitcast<f32>(signature_[6u].x))));
									let v462 = (v223 - (bitcast<f32>(signature_[5u].z) - (v407 * bitcast<f32>(signature_[6u].y))));
									let v463 = (((v453 * v460) + (v452 * v461)) + (v451 * v462));
									let v464 = (((v454 * v460) + (v455 * v461)) + (v456 * v462));
									let v465 = (((v457 * v460) + (v458 * v461)) + (v459 * v462));
									let v466 = bitcast<f32>(signature_[7u].y);
									let v467 = bitcast<f32>(signature_[7u].z);
									let v468 = bitcast<f32>(signature_[7u].w);
									var v469 = v334;
									var v470 = 0u;
									var v471 = u32();
									loop {
										let v472 = v469;
										let v473 = v470;
										let v474 = countTrailingZeros(v472);
										let v475 = select(0f, 1f, (v474 < 2u));
										let v476 = select(0f, 1f, ((v474 & 30u) == 2u));
										let v477 = select(0f, 1f, (v474 > 3u));
										let v478 = ((v474 & 1u) == 0u);
										let v479 = select((-v477), v477, v478);
										let v480 = select((-v476), v476, v478);
										let v481 = select((-v475), v475, v478);
										let v482 = (((v468 * v477) + ((v466 * v475) + (v467 * v476))) + ((v465 * v479) + ((v463 * v481) + (v464 * v480))));
										let v483 = ((v457 * v479) + ((v453 * v481) + (v454 * v480)));
										let v484 = ((v458 * v479) + ((v452 * v481) + (v455 * v480)));
										let v485 = ((v459 * v479) + ((v451 * v481) + (v456 * v480)));
										var v486 = 0u;
										if (v473 != 0u) {
											var v487 = v473;
											var v488 = u32();
											loop {
												let v489 = v487;
												let v490 = (v489 + 4294967295u);
												let v491 = v490 * 2u;
												let v492 = stack[v491 * 4u + 4u];
												var v493 = v489;
												var v494 = true;
												if (bitcast<f32>(v492) > v482) {
													if (v489 < 5u) {
														let v495 = v489 * 2u;
														let v496 = stack[v491 * 4u + 1u];
														let v497 = stack[v491 * 4u + 2u];
														let v498 = stack[v491 * 4u + 3u];
														let v499 = stack[v491 * 4u + 4u];
														let v500 = stack[v491 * 4u + 5u];
														let v501 = stack[v491 * 4u + 6u];
														let v502 = stack[v491 * 4u + 7u];
														let v503 = stack[v491 * 4u + 8u];
														stack[v495 * 4u + 1u] = v496;
														stack[v495 * 4u + 2u] = v497;
														stack[v495 * 4u + 3u] = v498;
														stack[v495 * 4u + 4u] = v499;
														stack[v495 * 4u + 5u] = v500;
														stack[v495 * 4u + 6u] = v501;
														stack[v495 * 4u + 7u] = v502;
														stack[v495 * 4u + 8u] = v503;
													}
													v493 = 0u;
													v494 = (v490 == 0u);
												}
												if v494 {
													v488 = v493;
													break;
												}
												else {
													v487 = v490;
													continue;
												}
											}
											v486 = v488;
										}
										if (v486 < 5u) {
											let v504 = v486 * 2u;
											stack[v504 * 4u + 1u] = bitcast<u32>(v483);
											stack[v504 * 4u + 2u] = bitcast<u32>(v484);
											stack[v504 * 4u + 3u] = bitcast<u32>(v485);
											stack[v504 * 4u + 4u] = bitcast<u32>(v482);
											stack[v504 * 4u + 5u] = 1065353216u;
											stack[v504 * 4u + 6u] = 4294967295u;
											stack[v504 * 4u + 7u] = 0u;
											stack[v504 * 4u + 8u] = 2137108966u;
										}
										let v505 = (min(v473, 4u) + 1u);
										let v506 = ((v472 + 4294967295u) & v472);
										if (v506 == 0u) {
											v471 = v505;
											break;
										}
										else {
											v469 = v506;
											v470 = v505;
											continue;
										}
									}
									v406 = v471;
								}
								var v507 = v406;
								if (v399 != 0u) {
									let v508 = (v399 != 1u);
									let v509 = signature_[13u].x;
									var v510 = 0u;
									var v511 = v406;
									var v512 = u32();
									loop {
										let v513 = v510;
										let v514 = v511;
										let v515 = v401 + (v513 * v400) * 2u;
										let v516 = contacts_[v515];
										let v517 = bitcast<f32>(v516.x);
										let v518 = bitcast<f32>(v516.y);
										let v519 = bitcast<f32>(v516.z);
										let v520 = bitcast<f32>(v516.w);
										let v521 = contacts_[v515 + 1u];
										let v522 = bitcast<f32>(v521.x);
										let v523 = bitcast<f32>(v521.y);
										let v524 = bitcast<f32>(v521.z);
										let v525 = (v521.w & 4095u);
										var v526 = 0f;
										if v508 {
											let v527 = v509 + v525 * 27u;
											let v528 = colliders_[v527 + 26u];
											v526 = ((bitcast<f32>(v528.y) + bitcast<f32>(v528.z)) + bitcast<f32>(v528.w));
										}
										let v529 = (v521.w >> 12u);
										let v530 = (((v522 * v522) + (v523 * v523)) + (v524 * v524));
										let v531 = (v530 > 0f);
										let v532 = (((v517 * v522) + (v518 * v523)) + (v519 * v524));
										let v533 = ((v532 < 0f) & ((v532 * v532) > (v530 * 0.85f)));
										let v534 = select(3e+38f, v526, (v526 > 0f));
										var v535 = 0u;
										if (v514 != 0u) {
											var v536 = v514;
											var v537 = u32();
											loop {
												let v538 = v536;
												let v539 = (v538 + 4294967295u);
												let v540 = v539 * 2u;
												let v541 = stack[v540 * 4u + 4u];
												var v542 = v538;
												var v543 = true;
												if (bitcast<f32>(v541) > v520) {
													if (v538 < 5u) {
														let v544 = v538 * 2u;
														let v545 = stack[v540 * 4u + 1u];
														let v546 = stack[v540 * 4u + 2u];
														let v547 = stack[v540 * 4u + 3u];
														let v548 = stack[v540 * 4u + 4u];
														let v549 = stack[v540 * 4u + 5u];
														let v550 = stack[v540 * 4u + 6u];
														let v551 = stack[v540 * 4u + 7u];
														let v552 = stack[v540 * 4u + 8u];
														stack[v544 * 4u + 1u] = v545;
														stack[v544 * 4u + 2u] = v546;
														stack[v544 * 4u + 3u] = v547;
														stack[v544 * 4u + 4u] = v548;
														stack[v544 * 4u + 5u] = v549;
														stack[v544 * 4u + 6u] = v550;
														stack[v544 * 4u + 7u] = v551;
														stack[v544 * 4u + 8u] = v552;
													}
													v542 = 0u;
													v543 = (v539 == 0u);
												}
												if v543 {
													v537 = v542;
													break;
												}
												else {
													v536 = v539;
													continue;
												}
											}
											v535 = v537;
										}
										if (v535 < 5u) {
											let v553 = v535 * 2u;
											stack[v553 * 4u + 1u] = bitcast<u32>(v517);
											stack[v553 * 4u + 2u] = bitcast<u32>(v518);
											stack[v553 * 4u + 3u] = bitcast<u32>(v519);
											stack[v553 * 4u + 4u] = bitcast<u32>(v520);
											stack[v553 * 4u + 5u] = 1065353216u;
											stack[v553 * 4u + 6u] = v525;
											stack[v553 * 4u + 7u] = ((select(0u, 1048576u, v531) | v529) | select(0u, 2097152u, v533));
											stack[v553 * 4u + 8u] = bitcast<u32>(v534);
										}
										let v554 = (min(v514, 4u) + 1u);
										let v555 = (v513 + 1u);
										if (v555 == v399) {
											v512 = v554;
											break;
										}
										else {
											v510 = v555;
											v511 = v554;
											continue;
										}
									}
									v507 = v512;
								}
								let v556 = (v507 > 1u);
								if ((v399 != 0u) & v556) {
									var v557 = 0u;
									loop {
										let v558 = v557;
										let v559 = v558 * 2u;
										let v560 = stack[v559 * 4u + 4u];
										stack[v558 * 4u + 41u] = bitcast<u32>(bitcast<f32>(v560));
										let v561 = stack[v559 * 4u + 1u];
										let v562 = stack[v559 * 4u + 2u];
										let v563 = stack[v559 * 4u + 3u];
										stack[v558 * 4u + 42u] = v561;
										stack[v558 * 4u + 43u] = v562;
										stack[v558 * 4u + 44u] = v563;
										let v564 = (v558 + 1u);
										if (v564 == v507) {
											break;
										}
										else {
											v557 = v564;
											continue;
										}
									}
									let v565 = stack[41u];
									let v566 = bitcast<f32>(v565);
									var v567 = 0u;
									loop {
										let v568 = v567;
										let v569 = stack[v568 * 4u + 41u];
										let v570 = stack[v568 * 4u + 42u];
										let v571 = bitcast<f32>(v570);
										let v572 = stack[v568 * 4u + 43u];
										let v573 = bitcast<f32>(v572);
										let v574 = stack[v568 * 4u + 44u];
										let v575 = bitcast<f32>(v574);
										var v576 = v575;
										var v577 = v573;
										var v578 = v571;
										var v579 = bitcast<f32>(v569);
										var v580 = 0u;
										var v581 = f32();
										var v582 = f32();
										var v583 = f32();
										var v584 = f32();
										loop {
											let v585 = v576;
											let v586 = v577;
											let v587 = v578;
											let v588 = v579;
											let v589 = v580;
											let v590 = stack[v589 * 4u + 42u];
											let v591 = bitcast<f32>(v590);
											let v592 = stack[v589 * 4u + 43u];
											let v593 = bitcast<f32>(v592);
											let v594 = stack[v589 * 4u + 44u];
											let v595 = bitcast<f32>(v594);
											let v596 = min(max((((((v571 * v591) + (v573 * v593)) + (v575 * v595)) + (-0.42f)) * 16.666666f), 0f), 1f);
											var v597 = v588;
											var v598 = v587;
											var v599 = v586;
											var v600 = v585;
											if (!((v589 == v568) | (v596 == 0f))) {
												let v601 = stack[v589 * 4u + 41u];
												let v602 = bitcast<f32>(v601);
												let v603 = (max((v566 * (1f - (((v587 * v591) + (v586 * v593)) + (v585 * v595)))), 0f) + 1e-09f);
												let v604 = min(max(((((v588 - v602) * 0.5f) / v603) + 0.5f), 0f), 1f);
												let v605 = (v596 * v604);
												let v606 = (v587 + ((v591 - v587) * v605));
												let v607 = (v586 + ((v593 - v586) * v605));
												let v608 = (v585 + ((v595 - v585) * v605));
												let v609 = inverseSqrt((((v608 * v608) + ((v606 * v606) + (v607 * v607))) + 1e-30f));
												v597 = (v588 + (v605 * ((v602 - v588) - (v603 * (1f - v604)))));
												v598 = (v609 * v606);
												v599 = (v609 * v607);
												v600 = (v609 * v608);
											}
											let v610 = (v589 + 1u);
											if (v610 == v507) {
												v581 = v597;
												v582 = v598;
												v583 = v599;
												v584 = v600;
												break;
											}
											else {
												v576 = v600;
												v577 = v599;
												v578 = v598;
												v579 = v597;
												v580 = v610;
												continue;
											}
										}
										let v611 = v568 * 2u;
										stack[v611 * 4u + 4u] = bitcast<u32>(v581);
										stack[v611 * 4u + 1u] = bitcast<u32>(v582);
										stack[v611 * 4u + 2u] = bitcast<u32>(v583);
										stack[v611 * 4u + 3u] = bitcast<u32>(v584);
										let v612 = (v568 + 1u);
										if (v612 == v507) {
											break;
										}
										else {
											v567 = v612;
											continue;
										}
									}
								}
								if v556 {
									var v613 = 1u;
									loop {
										let v614 = v613;
										let v615 = v614 * 2u;
										let v616 = stack[v615 * 4u + 5u];
										let v617 = stack[v615 * 4u + 1u];
										let v618 = bitcast<f32>(v617);
										let v619 = stack[v615 * 4u + 2u];
										let v620 = bitcast<f32>(v619);
										let v621 = stack[v615 * 4u + 3u];
										let v622 = bitcast<f32>(v621);
										var v623 = bitcast<f32>(v616);
										var v624 = 0u;
										var v625 = f32();
										loop {
											let v626 = v623;
											let v627 = v624;
											let v628 = v627 * 2u;
											let v629 = stack[v628 * 4u + 1u];
											let v630 = stack[v628 * 4u + 2u];
											let v631 = stack[v628 * 4u + 3u];
											let v632 = (v626 * (1f - min(max((((((v618 * bitcast<f32>(v629)) + (v620 * bitcast<f32>(v630))) + (v622 * bitcast<f32>(v631))) + (-0.42f)) * 16.666666f), 0f), 1f)));
											let v633 = (v627 + 1u);
											if (v633 == v614) {
												v625 = v632;
												break;
											}
											else {
												v623 = v632;
												v624 = v633;
												continue;
											}
										}
										stack[v615 * 4u + 5u] = bitcast<u32>(v625);
										let v634 = (v614 + 1u);
										if (v634 == v507) {
											break;
										}
										else {
											v613 = v634;
											continue;
										}
									}
								}
								let v635 = ((-1f) / v216);
								let v636 = (v635 * v237);
								let v637 = (v635 * v238);
								let v638 = (v635 * v239);
								let v639 = (v507 != 0u);
								var v640 = v638;
								var v641 = v637;
								var v642 = v636;
								if v639 {
									var v643 = 0u;
									var v644 = v638;
									var v645 = v637;
									var v646 = v636;
									var v647 = f32();
									var v648 = f32();
									var v649 = f32();
									loop {
										let v650 = v643;
										let v651 = v644;
										let v652 = v645;
										let v653 = v646;
										let v654 = v650 * 2u;
										let v655 = stack[v654 * 4u + 1u];
										let v656 = stack[v654 * 4u + 2u];
										let v657 = stack[v654 * 4u + 3u];
										let v658 = stack[v654 * 4u + 4u];
										let v659 = stack[v654 * 4u + 5u];
										let v660 = ((bitcast<f32>(v659) * 4.5f) * min(max(((2f - (bitcast<f32>(v658) / v216)) * 0.6666667f), 0f), 1f));
										let v661 = (v653 + (bitcast<f32>(v655) * v660));
										let v662 = (v652 + (bitcast<f32>(v656) * v660));
										let v663 = (v651 + (bitcast<f32>(v657) * v660));
										let v664 = (v650 + 1u);
										if (v664 == v507) {
											v647 = v661;
											v648 = v662;
											v649 = v663;
											break;
										}
										else {
											v643 = v664;
											v644 = v663;
											v645 = v662;
											v646 = v661;
											continue;
										}
									}
									v640 = v649;
									v641 = v648;
									v642 = v647;
								}
								let v665 = inverseSqrt(((((v642 * v642) + (v641 * v641)) + (v640 * v640)) + 1e-30f));
								let v666 = (select(1.26f, 1.5225f, v214) * v216);
								let v667 = (v666 * (v642 * v665));
								let v668 = (v666 * (v641 * v665));
								let v669 = (v666 * (v640 * v665));
								var v670 = v669;
								var v671 = v668;
								var v672 = v667;
								if v639 {
									var v673 = 0u;
									var v674 = v669;
									var v675 = v668;
									var v676 = v667;
									var v677 = f32();
									var v678 = f32();
									var v679 = f32();
									loop {
										let v680 = v673;
										let v681 = v674;
										let v682 = v675;
										let v683 = v676;
										let v684 = v680 * 2u;
										let v685 = stack[v684 * 4u + 1u];
										let v686 = bitcast<f32>(v685);
										let v687 = stack[v684 * 4u + 2u];
										let v688 = bitcast<f32>(v687);
										let v689 = stack[v684 * 4u + 3u];
										let v690 = bitcast<f32>(v689);
										let v691 = stack[v684 * 4u + 4u];
										let v692 = max((v215 - (bitcast<f32>(v691) + (((v683 * v686) + (v682 * v688)) + (v681 * v690)))), 0f);
										let v693 = (v683 + (v686 * v692));
										let v694 = (v682 + (v688 * v692));
										let v695 = (v681 + (v690 * v692));
										let v696 = (v680 + 1u);
										if (v696 == v507) {
											v677 = v693;
											v678 = v694;
											v679 = v695;
											break;
										}
										else {
											v673 = v696;
											v674 = v695;
											v675 = v694;
											v676 = v693;
											continue;
										}
									}
									v670 = v679;
									v671 = v678;
									v672 = v677;
								}
								let v697 = select(1.44f, 2.1025002f, v214);
								let v698 = (v697 - (v217 * (((v672 * v672) + (v671 * v671)) + (v670 * v670))));
								var v699 = 0u;
								if v231 {
									let v700 = v224 + u32(i32(((v230 << 2u) * ((signature_[16u].x + 5u) / 6u))) >> 2u);
									let v701 = v700 * 4u + v6;
									let v702 = neighbors_[v701];
									v699 = v702;
								}
								var v703 = v698;
								if v236 {
									let v704 = (((signature_[16u].x + 5u) / 6u) << 2u);
									let v705 = (v221 + v672);
									let v706 = (v222 + v671);
									let v707 = (v223 + v670);
									let v708 = v224 * 4u + v6;
									var v709 = v229;
									var v710 = v228;
									var v711 = v227;
									var v712 = v226;
									var v713 = 0u;
									var v714 = 1u;
									var v715 = v699;
									var v716 = v698;
									var v717 = f32();
									loop {
										let v718 = v709;
										let v719 = v710;
										let v720 = v711;
										let v721 = v712;
										let v722 = v713;
										let v723 = v714;
										let v724 = v715;
										let v725 = v716;
										let v726 = (v721 & 2097151u);
										let v727 = (rotate_in(v720, v721, 11u) & 2097151u);
										let v728 = (v720 >> 10u);
										let v729 = (v719 & 2097151u);
										let v730 = (rotate_in(v718, v719, 11u) & 2097151u);
										let v731 = (v718 >> 10u);
										var v732 = v726;
										var v733 = v727;
										var v734 = v728;
										var v735 = v729;
										var v736 = v730;
										var v737 = v731;
										if (v724 != 0u) {
											v732 = (((v724 << 21u) & 31457280u) | v726);
											v733 = (((v724 << 17u) & 31457280u) | v727);
											v734 = (((v724 << 13u) & 31457280u) | v728);
											v735 = (((v724 << 9u) & 31457280u) | v729);
											v736 = (((v724 << 5u) & 31457280u) | v730);
											v737 = (((v724 << 1u) & 31457280u) | v731);
										}
										let v738 = (v722 + 6u);
										let v739 = (v738 < v18);
										let v740 = (!v739);
										var v741 = v718;
										var v742 = v719;
										var v743 = v720;
										var v744 = v721;
										var v745 = v724;
										if v739 {
											let v746 = v225 + (v723 * v230);
											let v747 = neighbors_[v746 * 4u];
											let v748 = neighbors_[v746 * 4u + 1u];
											let v749 = neighbors_[v746 * 4u + 2u];
											let v750 = neighbors_[v746 * 4u + 3u];
											var v751 = 0u;
											if v231 {
												let v752 = v708 + ((v723 + v704) * v230);
												let v753 = neighbors_[v752];
												v751 = v753;
											}
											v741 = v750;
											v742 = v749;
											v743 = v748;
											v744 = v747;
											v745 = v751;
										}
										let v754 = v218 + v732;
										let v755 = point_[v754];
										let v756 = (bitcast<f32>(v755.x) - v705);
										let v757 = (bitcast<f32>(v755.y) - v706);
										let v758 = (bitcast<f32>(v755.z) - v707);
										let v759 = v218 + v733;
										let v760 = point_[v759];
										let v761 = (bitcast<f32>(v760.x) - v705);
										let v762 = (bitcast<f32>(v760.y) - v706);
										let v763 = (bitcast<f32>(v760.z) - v707);
										let v764 = v218 + v734;
										let v765 = point_[v764];
										let v766 = (bitcast<f32>(v765.x) - v705);
										let v767 = (bitcast<f32>(v765.y) - v706);
										let v768 = (bitcast<f32>(v765.z) - v707);
										let v769 = max(max(max(v725, (v697 - (v217 * (((v756 * v756) + (v757 * v757)) + (v758 * v758))))), (v697 - (v217 * (((v761 * v761) + (v762 * v762)) + (v763 * v763))))), (v697 - (v217 * (((v766 * v766) + (v767 * v767)) + (v768 * v768)))));
										let v770 = v218 + v735;
										let v771 = point_[v770];
										let v772 = (bitcast<f32>(v771.x) - v705);
										let v773 = (bitcast<f32>(v771.y) - v706);
										let v774 = (bitcast<f32>(v771.z) - v707);
										let v775 = v218 + v736;
										let v776 = point_[v775];
										let v777 = (bitcast<f32>(v776.x) - v705);
										let v778 = (bitcast<f32>(v776.y) - v706);
										let v779 = (bitcast<f32>(v776.z) - v707);
										let v780 = v218 + v737;
										let v781 = point_[v780];
										let v782 = (bitcast<f32>(v781.x) - v705);
										let v783 = (bitcast<f32>(v781.y) - v706);
										let v784 = (bitcast<f32>(v781.z) - v707);
										let v785 = max(max(max(v769, (v697 - (v217 * (((v772 * v772) + (v773 * v773)) + (v774 * v774))))), (v697 - (v217 * (((v777 * v777) + (v778 * v778)) + (v779 * v779))))), (v697 - (v217 * (((v782 * v782) + (v783 * v783)) + (v784 * v784)))));
										if v740 {
											v717 = v785;
											break;
										}
										else {
											v709 = v741;
											v710 = v742;
											v711 = v743;
											v712 = v744;
											v713 = v738;
											v714 = (v723 + 1u);
											v715 = v745;
											v716 = v785;
											continue;
										}
									}
									v703 = v717;
								}
								v213 = (v703 <= 0f);
							}
							v212 = v213;
						}
						v183 = v212;
					}
					var v786 = false;
					var v787 = true;
					if (!select((i32(v14) < i32(0u)), true, v183)) {
						var v788 = true;
						if v19 {
							let v789 = signature_[18u].z;
							var v790 = 0u;
							var v791 = 0u;
							var v792 = 0u;
							if (signature_[18u].w != 0u) {
								let v793 = v789 * 2u + v6;
								let v794 = signature_[19u].x;
								let v795 = v794 + v6 * 2u;
								let v796 = nearby_[v793];
								v790 = v796.x;
								v791 = signature_[16u].z;
								v792 = v795;
							}
							var v797 = false;
							if (v790 != 0u) {
								let v798 = contacts_[v792];
								let v799 = bitcast<f32>(v798.x);
								let v800 = bitcast<f32>(v798.y);
								let v801 = bitcast<f32>(v798.z);
								let v802 = (bitcast<f32>(signature_[0u].z) * 5f);
								var v803 = 0u;
								var v804 = false;
								var v805 = bool();
								loop {
									let v806 = v803;
									let v807 = v804;
									let v808 = v792 + (v806 * v791) * 2u;
									let v809 = contacts_[v808];
									var v810 = v807;
									if ((((v799 * bitcast<f32>(v809.x)) + (v800 * bitcast<f32>(v809.y))) + (v801 * bitcast<f32>(v809.z))) < (-0.7f)) {
										let v811 = contacts_[v808];
										let v812 = contacts_[v792];
										v810 = (v807 | ((bitcast<f32>(v811.w) + bitcast<f32>(v812.w)) < v802));
									}
									let v813 = (v806 + 1u);
									if (v813 == v790) {
										v805 = v810;
										break;
									}
									else {
										v803 = v813;
										v804 = v810;
										continue;
									}
								}
								v797 = v805;
							}
							v788 = v797;
						}
						v786 = v788;
						v787 = false;
					}
					var v814 = v786;
					if v787 {
						let v815 = ((v18 > 9u) & v183);
						let v816 = signature_[18u].z;
						let v817 = (signature_[18u].w != 0u);
						var v818 = 0u;
						var v819 = 0u;
						var v820 = 0u;
						if v817 {
							let v821 = v816 * 2u + v6;
							let v822 = signature_[19u].x;
							let v823 = v822 + v6 * 2u;
							let v824 = nearby_[v821];
							v818 = v824.x;
							v819 = signature_[16u].z;
							v820 = v823;
						}
						if ((v17 + 4294967295u) < 4294967294u) {
							let v825 = select(1610612736u, 536870912u, v815);
							let v826 = (v818 != 0u);
							let v827 = signature_[15u].x;
							let v828 = signature_[16u].z;
							let v829 = (v828 > 2097152u);
							let v830 = (((signature_[16u].x + 5u) / 6u) << 2u);
							let v831 = signature_[17u].z;
							let v832 = v831 + v6;
							let v833 = signature_[19u].x;
							let v834 = v827 + v6;
							let v835 = v827 * 4u + v6;
							var v836 = 0u;
							var v837 = 0u;
							var v838 = 0u;
							var v839 = 0u;
							var v840 = 0u;
							var v841 = 0u;
							var v842 = 0u;
							loop {
								let v843 = v836;
								let v844 = v837;
								let v845 = v838;
								let v846 = v839;
								let v847 = v840;
								let v848 = v841;
								let v849 = v842;
								let v850 = (v849 / 6u);
								var v851 = v848;
								var v852 = v847;
								var v853 = v846;
								var v854 = v845;
								var v855 = v844;
								var v856 = v843;
								if ((v850 * 4294967290u) == (0u - v849)) {
									let v857 = v834 + (v850 * v828);
									let v858 = neighbors_[v857 * 4u];
									let v859 = neighbors_[v857 * 4u + 1u];
									let v860 = neighbors_[v857 * 4u + 2u];
									let v861 = neighbors_[v857 * 4u + 3u];
									var v862 = 0u;
									if v829 {
										let v863 = v835 + ((v850 + v830) * v828);
										let v864 = neighbors_[v863];
										v862 = v864;
									}
									let v865 = (v858 & 2097151u);
									let v866 = (rotate_in(v859, v858, 11u) & 2097151u);
									let v867 = (v859 >> 10u);
									let v868 = (v860 & 2097151u);
									let v869 = (rotate_in(v861, v860, 11u) & 2097151u);
									let v870 = (v861 >> 10u);
									var v871 = v865;
									var v872 = v866;
									var v873 = v867;
									var v874 = v868;
									var v875 = v869;
									var v876 = v870;
									if (v862 != 0u) {
										v871 = (((v862 << 21u) & 31457280u) | v865);
										v872 = (((v862 << 17u) & 31457280u) | v866);
										v873 = (((v862 << 13u) & 31457280u) | v867);
										v874 = (((v862 << 9u) & 31457280u) | v868);
										v875 = (((v862 << 5u) & 31457280u) | v869);
										v876 = (((v862 << 1u) & 31457280u) | v870);
									}
									v851 = v871;
									v852 = v872;
									v853 = v873;
									v854 = v874;
									v855 = v875;
									v856 = v876;
								}
								let v877 = v12 + v851;
								let v878 = u32(atomicLoad(&motion_[v877 * 4u + 3u]));
								if ((v878 & v825) == 0u) {
									let v879 = v831 + v851;
									let v880 = point_[v879];
									let v881 = point_[v832];
									let v882 = (bitcast<f32>(v880.x) - bitcast<f32>(v881.x));
									let v883 = (bitcast<f32>(v880.y) - bitcast<f32>(v881.y));
									let v884 = (bitcast<f32>(v880.z) - bitcast<f32>(v881.z));
									var v885 = true;
									if v826 {
										var v886 = 0u;
										var v887 = false;
										var v888 = bool();
										loop {
											let v889 = v886;
											let v890 = v887;
											let v891 = v820 + (v889 * v819) * 2u;
											let v892 = contacts_[v891];
											let v893 = bitcast<f32>(v892.w);
											var v894 = v890;
											if (v893 > 0f) {
												let v895 = contacts_[v891];
												v894 = (v890 | ((v893 + ((v884 * bitcast<f32>(v895.z)) + ((v883 * bitcast<f32>(v895.y)) + (v882 * bitcast<f32>(v895.x))))) < 0f));
											}
											let v896 = (v889 + 1u);
											if (v896 == v818) {
												v888 = (!v894);
												break;
											}
											else {
												v886 = v896;
												v887 = v894;
												continue;
											}
										}
										v885 = v888;
									}
									if v885 {
										var v897 = 0u;
										var v898 = 0u;
										var v899 = 0u;
										if v817 {
											let v900 = v816 * 2u + v851;
											let v901 = v833 + v851 * 2u;
											let v902 = nearby_[v900];
											v897 = v902.x;
											v898 = v828;
											v899 = v901;
										}
										let v903 = (-v883);
										var v904 = true;
										if (v897 != 0u) {
											var v905 = 0u;
											var v906 = false;
											var v907 = bool();
											loop {
												let v908 = v905;
												let v909 = v906;
												let v910 = v899 + (v908 * v898) * 2u;
												let v911 = contacts_[v910];
												let v912 = bitcast<f32>(v911.w);
												var v913 = v909;
												if (v912 > 0f) {
													let v914 = contacts_[v910];
													v913 = (v909 | ((v912 + (((bitcast<f32>(v914.y) * v903) - (v882 * bitcast<f32>(v914.x))) - (v884 * bitcast<f32>(v914.z)))) < 0f));
												}
												let v915 = (v908 + 1u);
												if (v915 == v897) {
													v907 = (!v913);
													break;
												}
												else {
													v905 = v915;
													v906 = v913;
													continue;
												}
											}
											v904 = v907;
										}
										if v904 {
											atomicOr(&motion_[v877 * 4u + 3u], u32(536870912u));
										}
									}
								}
								let v916 = (v849 + 1u);
								if (v916 == v17) {
									break;
								}
								else {
									v836 = v6;
									v837 = v856;
									v838 = v855;
									v839 = v854;
									v840 = v853;
									v841 = v852;
									v842 = v916;
									continue;
								}
							}
						}
						v814 = true;
					}
					v179 = v814;
				}
				if v179 {
					atomicOr(&motion_[v13 * 4u + 3u], u32(536870912u));
				}
			}
		}
	}
}

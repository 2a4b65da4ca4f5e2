@group(0) @binding(0) var<uniform> signature_: array<vec4u, 32>;
@group(0) @binding(19) var<uniform> materials_: array<vec4u, 80>;
@group(0) @binding(25) var<storage, read> colliders_: array<vec4u>;
@group(0) @binding(27) var<storage, read> bodies_: array<vec2u>;
@group(0) @binding(29) var<storage, read> neighbors_: array<u32>;
@group(0) @binding(30) var<storage, read> neighbor_count_: array<u32>;
@group(0) @binding(33) var<storage, read> state_: array<vec4u>;
@group(0) @binding(34) var<storage, read> point_: array<vec4u>;
@group(0) @binding(35) var<storage, read> density_state_: array<vec2u>;
@group(0) @binding(36) var<storage, read> nearby_: array<vec2u>;
@group(0) @binding(37) var<storage, read> contacts_: array<vec4u>;
@group(0) @binding(38) var<storage, read> beside_contact_: array<u32>;
@group(0) @binding(39) var<storage, read_write> motion_: array<atomic<u32>>;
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
		let v7 = signature_[16u].z;
		let v8 = state_[v7];
		if (v6 < v8.x) {
			let v9 = signature_[19u].x;
			let v10 = v9 * 4u + v6;
			let v11 = beside_contact_[v10];
			if (v11 != 0u) {
				let v12 = signature_[19u].z;
				let v13 = v12 + v6;
				let v14 = u32(atomicLoad(&motion_[v13 * 4u + 3u]));
				let v15 = signature_[15u].x;
				let v16 = v15 * 4u + v6;
				let v17 = neighbor_count_[v16];
				let v18 = select(v17, 0u, (v17 == 4294967295u));
				let v19 = signature_[18u].x;
				let v20 = v19 * 2u + v6;
				let v21 = nearby_[v20];
				let v22 = bitcast<f32>(signature_[0u].z);
				var v23 = false;
				var v24 = false;
				var v25 = false;
				var v26 = false;
				if (bitcast<f32>(v21.y) < (v22 * 24f)) {
					let v27 = signature_[14u].z;
					let v28 = signature_[16u].x;
					let v29 = signature_[17u].z;
					let v30 = signature_[17u].x;
					let v31 = signature_[18u].z;
					let v32 = (v22 * 16f);
					let v33 = (v18 + 1u);
					let v34 = v27 + v6;
					let v35 = nearby_[v20];
					let v36 = ((v14 & 1073741824u) != 0u);
					var v37 = false;
					var v38 = false;
					if v36 {
						let v39 = v29 * 2u + v6;
						let v40 = density_state_[v39];
						let v41 = (bitcast<f32>(v40.y) < (-0.0025f));
						v37 = (v41 & (v35.x != 0u));
						v38 = v41;
					}
					var v42 = 0f;
					var v43 = 0f;
					var v44 = 0f;
					var v45 = 0f;
					var v46 = 0f;
					var v47 = 0f;
					var v48 = false;
					if (v35.x != 0u) {
						let v49 = v30 + v6;
						let v50 = point_[v49];
						let v51 = bitcast<f32>(v50.x);
						let v52 = bitcast<f32>(v50.y);
						let v53 = bitcast<f32>(v50.z);
						let v54 = v31 + v6 * 2u;
						let v55 = contacts_[v54];
						let v56 = bitcast<f32>(v55.x);
						let v57 = bitcast<f32>(v55.y);
						let v58 = bitcast<f32>(v55.z);
						var v59 = false;
						if ((((v56 * v56) + (v57 * v57)) + (v58 * v58)) < 0.97f) {
							let v60 = (v53 - v53);
							let v61 = (v52 - v52);
							let v62 = (v51 - v51);
							v59 = ((v32 * (((v62 * (v56 - v56)) + (v61 * (v57 - v57))) + (v60 * (v58 - v58)))) > ((v60 * v60) + ((v61 * v61) + (v62 * v62))));
						}
						v42 = v53;
						v43 = v52;
						v44 = v51;
						v45 = v56;
						v46 = v57;
						v47 = v58;
						v48 = v59;
					}
					var v63 = v48;
					var v64 = v37;
					var v65 = v38;
					var v66 = v36;
					if (v33 >= 2u) {
						var v67 = v48;
						var v68 = v36;
						var v69 = v38;
						var v70 = v37;
						var v71 = v47;
						var v72 = v46;
						var v73 = v45;
						var v74 = v44;
						var v75 = v43;
						var v76 = v42;
						var v77 = 1u;
						var v78 = bool();
						var v79 = bool();
						var v80 = bool();
						var v81 = bool();
						loop {
							let v82 = v67;
							let v83 = v68;
							let v84 = v69;
							let v85 = v70;
							let v86 = v71;
							let v87 = v72;
							let v88 = v73;
							let v89 = v74;
							let v90 = v75;
							let v91 = v76;
							let v92 = v77;
							let v93 = (v92 + 4294967295u);
							let v94 = v34 + ((v93 >> 2u) * v28);
							let v95 = v94 * 4u + (v93 & 3u);
							let v96 = neighbors_[v95];
							let v97 = v19 * 2u + v96;
							let v98 = nearby_[v97];
							let v99 = v12 + v96;
							let v100 = u32(atomicLoad(&motion_[v99 * 4u + 3u]));
							var v101 = v85;
							var v102 = v84;
							var v103 = v83;
							if ((v100 & 1073741824u) != 0u) {
								let v104 = v29 * 2u + v96;
								let v105 = density_state_[v104];
								let v106 = (bitcast<f32>(v105.y) < (-0.0025f));
								v101 = (v85 | (v106 & (v98.x != 0u)));
								v102 = (v84 | v106);
								v103 = true;
							}
							var v107 = v82;
							var v108 = v86;
							var v109 = v87;
							var v110 = v88;
							var v111 = v89;
							var v112 = v90;
							var v113 = v91;
							if (!select(v82, true, (v98.x == 0u))) {
								let v114 = v30 + v96;
								let v115 = point_[v114];
								let v116 = bitcast<f32>(v115.x);
								let v117 = bitcast<f32>(v115.y);
								let v118 = bitcast<f32>(v115.z);
								let v119 = v31 + v96 * 2u;
								let v120 = contacts_[v119];
								let v121 = bitcast<f32>(v120.x);
								let v122 = bitcast<f32>(v120.y);
								let v123 = bitcast<f32>(v120.z);
								var v124 = v91;
								var v125 = v90;
								var v126 = v89;
								var v127 = v88;
								var v128 = v87;
								var v129 = v86;
								if (((v86 * v86) + ((v87 * v87) + (v88 * v88))) == 0f) {
									v124 = v118;
									v125 = v117;
									v126 = v116;
									v127 = v121;
									v128 = v122;
									v129 = v123;
								}
								var v130 = false;
								if ((((v121 * v127) + (v122 * v128)) + (v123 * v129)) < 0.97f) {
									let v131 = (v118 - v124);
									let v132 = (v117 - v125);
									let v133 = (v116 - v126);
									v130 = ((v32 * (((v133 * (v127 - v121)) + (v132 * (v128 - v122))) + (v131 * (v129 - v123)))) > ((v131 * v131) + ((v132 * v132) + (v133 * v133))));
								}
								v107 = v130;
								v108 = v129;
								v109 = v128;
								v110 = v127;
								v111 = v126;
								v112 = v125;
								v113 = v124;
							}
							if (v18 == v92) {
								v78 = v107;
								v79 = v101;
								v80 = v102;
								v81 = v103;
								break;
							}
							else {
								v67 = v107;
								v68 = v103;
								v69 = v102;
								v70 = v101;
								v71 = v108;
								v72 = v109;
								v73 = v110;
								v74 = v111;
								v75 = v112;
								v76 = v113;
								v77 = (v92 + 1u);
								continue;
							}
						}
						v63 = v78;
						v64 = v79;
						v65 = v80;
						v66 = v81;
					}
					v23 = v64;
					v24 = v65;
					v25 = v66;
					v26 = select(v65, true, v63);
				}
				var v134 = true;
				if select(v25, true, v26) {
					let v135 = ((v14 & 1073741824u) != 0u);
					let v136 = signature_[9u].z;
					let v137 = v136 + ((v14 >> 24u) & 15u) * 5u;
					var v138 = true;
					if (materials_[v137 + 4u].x == 0u) {
						let v139 = signature_[18u].z;
						let v140 = v139 + v6 * 2u;
						let v141 = signature_[16u].x;
						let v142 = nearby_[v20];
						var v143 = true;
						if (v142.x != 0u) {
							let v144 = signature_[12u].z;
							let v145 = signature_[13u].z;
							var v146 = 0u;
							var v147 = false;
							var v148 = bool();
							loop {
								let v149 = v146;
								let v150 = v147;
								let v151 = v140 + (v149 * v141) * 2u;
								let v152 = contacts_[v151 + 1u];
								let v153 = v144 + v152.w * 25u;
								let v154 = colliders_[v153 + 22u];
								var v155 = v150;
								if (v154.w != 4294967295u) {
									let v156 = colliders_[v153 + 22u];
									let v157 = (bitcast<f32>(v156.z) / v22);
									let v158 = v145 * 2u + v154.w * 77u;
									let v159 = bodies_[v158 + 66u];
									v155 = (v150 | ((v157 * (v157 * bitcast<f32>(v159.x))) > 1f));
								}
								let v160 = (v149 + 1u);
								if (v160 == v142.x) {
									v148 = (!v155);
									break;
								}
								else {
									v146 = v160;
									v147 = v155;
									continue;
								}
							}
							v143 = v148;
						}
						var v161 = true;
						if v143 {
							var v162 = false;
							if (!select((v135 & v23), true, (v18 > 35u))) {
								let v163 = select(v24, true, v135);
								let v164 = (v22 * 2f);
								let v165 = (1f / (v164 * v164));
								let v166 = signature_[17u].x;
								let v167 = v166 + v6;
								let v168 = point_[v167];
								let v169 = bitcast<f32>(v168.x);
								let v170 = bitcast<f32>(v168.y);
								let v171 = bitcast<f32>(v168.z);
								let v172 = signature_[14u].z;
								let v173 = v172 + v6;
								var v174 = 0f;
								var v175 = 0f;
								var v176 = 0f;
								if (v18 != 0u) {
									let v177 = neighbors_[v173 * 4u + 3u];
									let v178 = neighbors_[v173 * 4u + 2u];
									let v179 = neighbors_[v173 * 4u + 1u];
									let v180 = neighbors_[v173 * 4u];
									let v181 = (v165 / 4.84f);
									var v182 = v177;
									var v183 = v178;
									var v184 = v179;
									var v185 = v180;
									var v186 = 0u;
									var v187 = 0f;
									var v188 = 0f;
									var v189 = 0f;
									var v190 = f32();
									var v191 = f32();
									var v192 = f32();
									loop {
										let v193 = v182;
										let v194 = v183;
										let v195 = v184;
										let v196 = v185;
										let v197 = v186;
										let v198 = v187;
										let v199 = v188;
										let v200 = v189;
										let v201 = (v197 + 4u);
										let v202 = (v201 < v18);
										let v203 = (!v202);
										var v204 = v196;
										var v205 = v195;
										var v206 = v194;
										var v207 = v193;
										if v202 {
											let v208 = v173 + (((v197 >> 2u) + 1u) * v141);
											let v209 = neighbors_[v208 * 4u];
											let v210 = neighbors_[v208 * 4u + 1u];
											let v211 = neighbors_[v208 * 4u + 2u];
											let v212 = neighbors_[v208 * 4u + 3u];
											v204 = v209;
											v205 = v210;
											v206 = v211;
											v207 = v212;
										}
										let v213 = v166 + v196;
										let v214 = point_[v213];
										let v215 = (bitcast<f32>(v214.x) - v169);
										let v216 = (bitcast<f32>(v214.y) - v170);
										let v217 = (bitcast<f32>(v214.z) - v171);
										let v218 = max((1f - (v181 * (((v215 * v215) + (v216 * v216)) + (v217 * v217)))), 0f);
										let v219 = v166 + v195;
										let v220 = point_[v219];
										let v221 = (bitcast<f32>(v220.x) - v169);
										let v222 = (bitcast<f32>(v220.y) - v170);
										let v223 = (bitcast<f32>(v220.z) - v171);
										let v224 = max((1f - (v181 * (((v221 * v221) + (v222 * v222)) + (v223 * v223)))), 0f);
										let v225 = v166 + v194;
										let v226 = point_[v225];
										let v227 = (bitcast<f32>(v226.x) - v169);
										let v228 = (bitcast<f32>(v226.y) - v170);
										let v229 = (bitcast<f32>(v226.z) - v171);
										let v230 = max((1f - (v181 * (((v227 * v227) + (v228 * v228)) + (v229 * v229)))), 0f);
										let v231 = v166 + v193;
										let v232 = point_[v231];
										let v233 = (bitcast<f32>(v232.x) - v169);
										let v234 = (bitcast<f32>(v232.y) - v170);
										let v235 = (bitcast<f32>(v232.z) - v171);
										let v236 = max((1f - (v181 * (((v233 * v233) + (v234 * v234)) + (v235 * v235)))), 0f);
										let v237 = ((((v198 + (v215 * v218)) + (v221 * v224)) + (v227 * v230)) + (v233 * v236));
										let v238 = ((((v199 + (v216 * v218)) + (v222 * v224)) + (v228 * v230)) + (v234 * v236));
										let v239 = ((((v200 + (v217 * v218)) + (v223 * v224)) + (v229 * v230)) + (v235 * v236));
										if v203 {
											v190 = v237;
											v191 = v238;
											v192 = v239;
											break;
										}
										else {
											v182 = v207;
											v183 = v206;
											v184 = v205;
											v185 = v204;
											v186 = v201;
											v187 = v237;
											v188 = v238;
											v189 = v239;
											continue;
										}
									}
									v174 = v190;
									v175 = v191;
									v176 = v192;
								}
								let v240 = (v22 * 3.2f);
								var v241 = 0f;
								var v242 = 0f;
								var v243 = 0f;
								var v244 = 0f;
								var v245 = 0f;
								var v246 = 0f;
								var v247 = 0f;
								var v248 = 0f;
								var v249 = 0f;
								var v250 = 0f;
								var v251 = 0f;
								var v252 = 0f;
								var v253 = 0u;
								var v254 = v142.x;
								if (signature_[8u].x != 0u) {
									let v255 = (bitcast<f32>(signature_[1u].y) + bitcast<f32>(signature_[1u].x));
									let v256 = bitcast<f32>(signature_[6u].x);
									let v257 = bitcast<f32>(signature_[6u].y);
									let v258 = bitcast<f32>(signature_[6u].z);
									let v259 = (((v256 * v256) + (v257 * v257)) + (v258 * v258));
									var v260 = f32();
									var v261 = f32();
									var v262 = f32();
									var v263 = f32();
									var v264 = f32();
									var v265 = f32();
									var v266 = f32();
									var v267 = f32();
									var v268 = f32();
									var v269 = u32();
									var v270 = true;
									if (!((abs(v255) * v259) < 1e-20f)) {
										let v271 = sqrt(v259);
										let v272 = (v271 * (-v255));
										let v273 = (1f / v271);
										let v274 = (v256 * v273);
										let v275 = (v257 * v273);
										let v276 = (v258 * v273);
										let v277 = (abs(v272) < 0.03f);
										var v278 = f32();
										var v279 = true;
										if (!v277) {
											v278 = sin(v272);
											v279 = false;
										}
										var v280 = v278;
										if v279 {
											v280 = (v272 * (1f - ((v272 * v272) / 6f)));
										}
										let v281 = select((1f - cos(v272)), (v272 * (v280 * 0.5f)), v277);
										let v282 = bitcast<f32>(signature_[2u].y);
										let v283 = bitcast<f32>(signature_[2u].z);
										let v284 = bitcast<f32>(signature_[2u].w);
										let v285 = ((v275 * v284) - (v276 * v283));
										let v286 = ((v276 * v282) - (v274 * v284));
										let v287 = ((v274 * v283) - (v275 * v282));
										let v288 = bitcast<f32>(signature_[3u].x);
										let v289 = bitcast<f32>(signature_[3u].y);
										let v290 = bitcast<f32>(signature_[3u].z);
										let v291 = ((v275 * v290) - (v276 * v289));
										let v292 = ((v276 * v288) - (v274 * v290));
										let v293 = ((v274 * v289) - (v275 * v288));
										let v294 = bitcast<f32>(signature_[3u].w);
										let v295 = bitcast<f32>(signature_[4u].x);
										let v296 = bitcast<f32>(signature_[4u].y);
										let v297 = ((v275 * v296) - (v276 * v295));
										let v298 = ((v276 * v294) - (v274 * v296));
										let v299 = ((v274 * v295) - (v275 * v294));
										let v300 = nearby_[v20];
										v260 = ((v296 + (v280 * v299)) + (v281 * ((v274 * v298) - (v275 * v297))));
										v261 = ((v295 + (v280 * v298)) + (v281 * ((v276 * v297) - (v274 * v299))));
										v262 = ((v294 + (v280 * v297)) + (v281 * ((v275 * v299) - (v276 * v298))));
										v263 = ((v290 + (v280 * v293)) + (v281 * ((v274 * v292) - (v275 * v291))));
										v264 = ((v289 + (v280 * v292)) + (v281 * ((v276 * v291) - (v274 * v293))));
										v265 = ((v288 + (v280 * v291)) + (v281 * ((v275 * v293) - (v276 * v292))));
										v266 = ((v282 + (v280 * v285)) + (v281 * ((v275 * v287) - (v276 * v286))));
										v267 = ((v283 + (v280 * v286)) + (v281 * ((v276 * v285) - (v274 * v287))));
										v268 = ((v284 + (v280 * v287)) + (v281 * ((v274 * v286) - (v275 * v285))));
										v269 = v300.x;
										v270 = false;
									}
									var v301 = v269;
									var v302 = v268;
									var v303 = v267;
									var v304 = v266;
									var v305 = v265;
									var v306 = v264;
									var v307 = v263;
									var v308 = v262;
									var v309 = v261;
									var v310 = v260;
									if v270 {
										v301 = v142.x;
										v302 = bitcast<f32>(signature_[2u].w);
										v303 = bitcast<f32>(signature_[2u].z);
										v304 = bitcast<f32>(signature_[2u].y);
										v305 = bitcast<f32>(signature_[3u].x);
										v306 = bitcast<f32>(signature_[3u].y);
										v307 = bitcast<f32>(signature_[3u].z);
										v308 = bitcast<f32>(signature_[3u].w);
										v309 = bitcast<f32>(signature_[4u].x);
										v310 = bitcast<f32>(signature_[4u].y);
									}
									let v311 = (v169 - (bitcast<f32>(signature_[4u].z) - (v255 * bitcast<f32>(signature_[5u].y))));
									let v312 = (v170 - (bitcast<f32>(signature_[4u].w) - (v255 * bitcast<f32>(signature_[5u].z))));
									let v313 = (v171 - (bitcast<f32>(signature_[5u].x) - (v255 * bitcast<f32>(signature_[5u].w))));
									let v314 = (((v304 * v311) + (v303 * v312)) + (v302 * v313));
									let v315 = (((v305 * v311) + (v306 * v312)) + (v307 * v313));
									let v316 = (((v308 * v311) + (v309 * v312)) + (v310 * v313));
									let v317 = (bitcast<f32>(signature_[6u].w) - v240);
									let v318 = (bitcast<f32>(signature_[7u].x) - v240);
									let v319 = (bitcast<f32>(signature_[7u].y) - v240);
									let v320 = ((((select(0u, 2u, (v315 > v318)) | u32((v315 < (-v318)))) << 2u) | (select(0u, 2u, (v314 > v317)) | u32((v314 < (-v317))))) | ((select(0u, 2u, (v316 > v319)) | u32((v316 < (-v319)))) << 4u));
									v241 = v304;
									v242 = v303;
									v243 = v302;
									v244 = v305;
									v245 = v306;
									v246 = v307;
									v247 = v308;
									v248 = v309;
									v249 = v310;
									v250 = v314;
									v251 = v315;
									v252 = v316;
									v253 = v320;
									v254 = v301;
								}
								let v321 = v139 + v6 * 2u;
								var v322 = 0u;
								if (v253 != 0u) {
									let v323 = bitcast<f32>(signature_[6u].w);
									let v324 = bitcast<f32>(signature_[7u].x);
									let v325 = bitcast<f32>(signature_[7u].y);
									var v326 = v253;
									var v327 = 0u;
									var v328 = u32();
									loop {
										let v329 = v326;
										let v330 = v327;
										let v331 = countTrailingZeros(v329);
										let v332 = select(0f, 1f, (v331 < 2u));
										let v333 = select(0f, 1f, ((v331 & 30u) == 2u));
										let v334 = select(0f, 1f, (v331 > 3u));
										let v335 = ((v331 & 1u) == 0u);
										let v336 = select((-v334), v334, v335);
										let v337 = select((-v333), v333, v335);
										let v338 = select((-v332), v332, v335);
										let v339 = (((v325 * v334) + ((v323 * v332) + (v324 * v333))) + ((v252 * v336) + ((v250 * v338) + (v251 * v337))));
										let v340 = ((v247 * v336) + ((v241 * v338) + (v244 * v337)));
										let v341 = ((v248 * v336) + ((v242 * v338) + (v245 * v337)));
										let v342 = ((v249 * v336) + ((v243 * v338) + (v246 * v337)));
										var v343 = 0u;
										if (v330 != 0u) {
											var v344 = v330;
											var v345 = u32();
											loop {
												let v346 = v344;
												let v347 = (v346 + 4294967295u);
												let v348 = v347 * 2u;
												let v349 = stack[v348 * 4u + 4u];
												var v350 = v346;
												var v351 = true;
												if (bitcast<f32>(v349) > v339) {
													if (v346 < 5u) {
														let v352 = v346 * 2u;
														let v353 = stack[v348 * 4u + 1u];
														let v354 = stack[v348 * 4u + 2u];
														let v355 = stack[v348 * 4u + 3u];
														let v356 = stack[v348 * 4u + 4u];
														let v357 = stack[v348 * 4u + 5u];
														let v358 = stack[v348 * 4u + 6u];
														let v359 = stack[v348 * 4u + 7u];
														let v360 = stack[v348 * 4u + 8u];
														stack[v352 * 4u + 1u] = v353;
														stack[v352 * 4u + 2u] = v354;
														stack[v352 * 4u + 3u] = v355;
														stack[v352 * 4u + 4u] = v356;
														stack[v352 * 4u + 5u] = v357;
														stack[v352 * 4u + 6u] = v358;
														stack[v352 * 4u + 7u] = v359;
														stack[v352 * 4u + 8u] = v360;
													}
													v350 = 0u;
													v351 = (v347 == 0u);
												}
												if v351 {
													v345 = v350;
													break;
												}
												else {
													v344 = v347;
													continue;
												}
											}
											v343 = v345;
										}
										if (v343 < 5u) {
											let v361 = v343 * 2u;
											stack[v361 * 4u + 1u] = bitcast<u32>(v340);
											stack[v361 * 4u + 2u] = bitcast<u32>(v341);
											stack[v361 * 4u + 3u] = bitcast<u32>(v342);
											stack[v361 * 4u + 4u] = bitcast<u32>(v339);
											stack[v361 * 4u + 5u] = 1065353216u;
											stack[v361 * 4u + 6u] = 4294967295u;
											let v362 = stack[v361 * 4u + 7u];
											stack[v361 * 4u + 7u] = ((v362 & ~(255u << 0u)) | (u32(0u) << 0u));
											let v363 = stack[v361 * 4u + 7u];
											stack[v361 * 4u + 7u] = ((v363 & ~(255u << 8u)) | (u32(0u) << 8u));
											stack[v361 * 4u + 8u] = 2137108966u;
										}
										let v364 = (min(v330, 4u) + 1u);
										let v365 = ((v329 + 4294967295u) & v329);
										if (v365 == 0u) {
											v328 = v364;
											break;
										}
										else {
											v326 = v365;
											v327 = v364;
											continue;
										}
									}
									v322 = v328;
								}
								var v366 = v322;
								if (v254 != 0u) {
									let v367 = (v254 != 1u);
									let v368 = signature_[12u].z;
									var v369 = 0u;
									var v370 = v322;
									var v371 = u32();
									loop {
										let v372 = v369;
										let v373 = v370;
										let v374 = v321 + (v372 * v141) * 2u;
										let v375 = contacts_[v374];
										let v376 = bitcast<f32>(v375.x);
										let v377 = bitcast<f32>(v375.y);
										let v378 = bitcast<f32>(v375.z);
										let v379 = bitcast<f32>(v375.w);
										let v380 = contacts_[v374 + 1u];
										let v381 = bitcast<f32>(v380.x);
										let v382 = bitcast<f32>(v380.y);
										let v383 = bitcast<f32>(v380.z);
										var v384 = 0f;
										if v367 {
											let v385 = v368 + v380.w * 25u;
											let v386 = colliders_[v385 + 24u];
											v384 = ((bitcast<f32>(v386.y) + bitcast<f32>(v386.z)) + bitcast<f32>(v386.w));
										}
										let v387 = (((v381 * v381) + (v382 * v382)) + (v383 * v383));
										let v388 = (((v376 * v381) + (v377 * v382)) + (v378 * v383));
										let v389 = select(3e+38f, v384, (v384 > 0f));
										let v390 = u32((v387 > 0f));
										let v391 = u32(((v388 < 0f) & ((v388 * v388) > (v387 * 0.85f))));
										var v392 = 0u;
										if (v373 != 0u) {
											var v393 = v373;
											var v394 = u32();
											loop {
												let v395 = v393;
												let v396 = (v395 + 4294967295u);
												let v397 = v396 * 2u;
												let v398 = stack[v397 * 4u + 4u];
												var v399 = v395;
												var v400 = true;
												if (bitcast<f32>(v398) > v379) {
													if (v395 < 5u) {
														let v401 = v395 * 2u;
														let v402 = stack[v397 * 4u + 1u];
														let v403 = stack[v397 * 4u + 2u];
														let v404 = stack[v397 * 4u + 3u];
														let v405 = stack[v397 * 4u + 4u];
														let v406 = stack[v397 * 4u + 5u];
														let v407 = stack[v397 * 4u + 6u];
														let v408 = stack[v397 * 4u + 7u];
														let v409 = stack[v397 * 4u + 8u];
														stack[v401 * 4u + 1u] = v402;
														stack[v401 * 4u + 2u] = v403;
														stack[v401 * 4u + 3u] = v404;
														stack[v401 * 4u + 4u] = v405;
														stack[v401 * 4u + 5u] = v406;
														stack[v401 * 4u + 6u] = v407;
														stack[v401 * 4u + 7u] = v408;
														stack[v401 * 4u + 8u] = v409;
													}
													v399 = 0u;
													v400 = (v396 == 0u);
												}
												if v400 {
													v394 = v399;
													break;
												}
												else {
													v393 = v396;
													continue;
												}
											}
											v392 = v394;
										}
										if (v392 < 5u) {
											let v410 = v392 * 2u;
											stack[v410 * 4u + 1u] = bitcast<u32>(v376);
											stack[v410 * 4u + 2u] = bitcast<u32>(v377);
											stack[v410 * 4u + 3u] = bitcast<u32>(v378);
											stack[v410 * 4u + 4u] = bitcast<u32>(v379);
											stack[v410 * 4u + 5u] = 1065353216u;
											stack[v410 * 4u + 6u] = v380.w;
											let v411 = stack[v410 * 4u + 7u];
											stack[v410 * 4u + 7u] = ((v411 & ~(255u << 0u)) | (u32(v390) << 0u));
											let v412 = stack[v410 * 4u + 7u];
											stack[v410 * 4u + 7u] = ((v412 & ~(255u << 8u)) | (u32(v391) << 8u));
											stack[v410 * 4u + 8u] = bitcast<u32>(v389);
										}
										let v413 = (min(v373, 4u) + 1u);
										let v414 = (v372 + 1u);
										if (v414 == v254) {
											v371 = v413;
											break;
										}
										else {
											v369 = v414;
											v370 = v413;
											continue;
										}
									}
									v366 = v371;
								}
								stack[0u] = v366;
								let v415 = (v366 > 1u);
								if ((v254 != 0u) & v415) {
									var v416 = 0u;
									loop {
										let v417 = v416;
										let v418 = v417 * 2u;
										let v419 = stack[v418 * 4u + 4u];
										stack[v417 * 4u + 41u] = bitcast<u32>(bitcast<f32>(v419));
										let v420 = stack[v418 * 4u + 1u];
										let v421 = stack[v418 * 4u + 2u];
										let v422 = stack[v418 * 4u + 3u];
										stack[v417 * 4u + 42u] = v420;
										stack[v417 * 4u + 43u] = v421;
										stack[v417 * 4u + 44u] = v422;
										let v423 = (v417 + 1u);
										if (v423 == v366) {
											break;
										}
										else {
											v416 = v423;
											continue;
										}
									}
									let v424 = stack[41u];
									let v425 = bitcast<f32>(v424);
									var v426 = 0u;
									loop {
										let v427 = v426;
										let v428 = stack[v427 * 4u + 41u];
										let v429 = stack[v427 * 4u + 42u];
										let v430 = bitcast<f32>(v429);
										let v431 = stack[v427 * 4u + 43u];
										let v432 = bitcast<f32>(v431);
										let v433 = stack[v427 * 4u + 44u];
										let v434 = bitcast<f32>(v433);
										var v435 = v434;
										var v436 = v432;
										var v437 = v430;
										var v438 = bitcast<f32>(v428);
										var v439 = 0u;
										var v440 = f32();
										var v441 = f32();
										var v442 = f32();
										var v443 = f32();
										loop {
											let v444 = v435;
											let v445 = v436;
											let v446 = v437;
											let v447 = v438;
											let v448 = v439;
											let v449 = stack[v448 * 4u + 42u];
											let v450 = bitcast<f32>(v449);
											let v451 = stack[v448 * 4u + 43u];
											let v452 = bitcast<f32>(v451);
											let v453 = stack[v448 * 4u + 44u];
											let v454 = bitcast<f32>(v453);
											let v455 = min(max((((((v430 * v450) + (v432 * v452)) + (v434 * v454)) + (-0.42f)) * 16.666666f), 0f), 1f);
											var v456 = v447;
											var v457 = v446;
											var v458 = v445;
											var v459 = v444;
											if (!((v448 == v427) | (v455 == 0f))) {
												let v460 = stack[v448 * 4u + 41u];
												let v461 = bitcast<f32>(v460);
												let v462 = (max((v425 * (1f - (((v446 * v450) + (v445 * v452)) + (v444 * v454)))), 0f) + 1e-09f);
												let v463 = min(max(((((v447 - v461) * 0.5f) / v462) + 0.5f), 0f), 1f);
												let v464 = (v455 * v463);
												let v465 = (v446 + ((v450 - v446) * v464));
												let v466 = (v445 + ((v452 - v445) * v464));
												let v467 = (v444 + ((v454 - v444) * v464));
												let v468 = inverseSqrt((((v467 * v467) + ((v465 * v465) + (v466 * v466))) + 1e-30f));
												v456 = (v447 + (v464 * ((v461 - v447) - (v462 * (1f - v463)))));
												v457 = (v468 * v465);
												v458 = (v468 * v466);
												v459 = (v468 * v467);
											}
											let v469 = (v448 + 1u);
											if (v469 == v366) {
												v440 = v456;
												v441 = v457;
												v442 = v458;
												v443 = v459;
												break;
											}
											else {
												v435 = v459;
												v436 = v458;
												v437 = v457;
												v438 = v456;
												v439 = v469;
												continue;
											}
										}
										let v470 = v427 * 2u;
										stack[v470 * 4u + 4u] = bitcast<u32>(v440);
										stack[v470 * 4u + 1u] = bitcast<u32>(v441);
										stack[v470 * 4u + 2u] = bitcast<u32>(v442);
										stack[v470 * 4u + 3u] = bitcast<u32>(v443);
										let v471 = (v427 + 1u);
										if (v471 == v366) {
											break;
										}
										else {
											v426 = v471;
											continue;
										}
									}
								}
								if v415 {
									var v472 = 1u;
									loop {
										let v473 = v472;
										let v474 = v473 * 2u;
										let v475 = stack[v474 * 4u + 5u];
										let v476 = stack[v474 * 4u + 1u];
										let v477 = bitcast<f32>(v476);
										let v478 = stack[v474 * 4u + 2u];
										let v479 = bitcast<f32>(v478);
										let v480 = stack[v474 * 4u + 3u];
										let v481 = bitcast<f32>(v480);
										var v482 = bitcast<f32>(v475);
										var v483 = 0u;
										var v484 = f32();
										loop {
											let v485 = v482;
											let v486 = v483;
											let v487 = v486 * 2u;
											let v488 = stack[v487 * 4u + 1u];
											let v489 = stack[v487 * 4u + 2u];
											let v490 = stack[v487 * 4u + 3u];
											let v491 = (v485 * (1f - min(max((((((v477 * bitcast<f32>(v488)) + (v479 * bitcast<f32>(v489))) + (v481 * bitcast<f32>(v490))) + (-0.42f)) * 16.666666f), 0f), 1f)));
											let v492 = (v486 + 1u);
											if (v492 == v473) {
												v484 = v491;
												break;
											}
											else {
												v482 = v491;
												v483 = v492;
												continue;
											}
										}
										stack[v474 * 4u + 5u] = bitcast<u32>(v484);
										let v493 = (v473 + 1u);
										if (v493 == v366) {
											break;
										}
										else {
											v472 = v493;
											continue;
										}
									}
								}
								let v494 = ((-1f) / v164);
								let v495 = (v494 * v174);
								let v496 = (v494 * v175);
								let v497 = (v494 * v176);
								let v498 = (v366 != 0u);
								var v499 = v497;
								var v500 = v496;
								var v501 = v495;
								if v498 {
									var v502 = 0u;
									var v503 = v497;
									var v504 = v496;
									var v505 = v495;
									var v506 = f32();
									var v507 = f32();
									var v508 = f32();
									loop {
										let v509 = v502;
										let v510 = v503;
										let v511 = v504;
										let v512 = v505;
										let v513 = v509 * 2u;
										let v514 = stack[v513 * 4u + 1u];
										let v515 = stack[v513 * 4u + 2u];
										let v516 = stack[v513 * 4u + 3u];
										let v517 = stack[v513 * 4u + 4u];
										let v518 = stack[v513 * 4u + 5u];
										let v519 = ((bitcast<f32>(v518) * 4.5f) * min(max(((2f - (bitcast<f32>(v517) / v164)) * 0.6666667f), 0f), 1f));
										let v520 = (v512 + (bitcast<f32>(v514) * v519));
										let v521 = (v511 + (bitcast<f32>(v515) * v519));
										let v522 = (v510 + (bitcast<f32>(v516) * v519));
										let v523 = (v509 + 1u);
										if (v523 == v366) {
											v506 = v520;
											v507 = v521;
											v508 = v522;
											break;
										}
										else {
											v502 = v523;
											v503 = v522;
											v504 = v521;
											v505 = v520;
											continue;
										}
									}
									v499 = v508;
									v500 = v507;
									v501 = v506;
								}
								let v524 = inverseSqrt(((((v501 * v501) + (v500 * v500)) + (v499 * v499)) + 1e-30f));
								let v525 = (v164 * select(1.26f, 1.5225f, v163));
								let v526 = (v525 * (v501 * v524));
								let v527 = (v525 * (v500 * v524));
								let v528 = (v525 * (v499 * v524));
								var v529 = v528;
								var v530 = v527;
								var v531 = v526;
								if v498 {
									var v532 = 0u;
									var v533 = v528;
									var v534 = v527;
									var v535 = v526;
									var v536 = f32();
									var v537 = f32();
									var v538 = f32();
									loop {
										let v539 = v532;
										let v540 = v533;
										let v541 = v534;
										let v542 = v535;
										let v543 = v539 * 2u;
										let v544 = stack[v543 * 4u + 1u];
										let v545 = bitcast<f32>(v544);
										let v546 = stack[v543 * 4u + 2u];
										let v547 = bitcast<f32>(v546);
										let v548 = stack[v543 * 4u + 3u];
										let v549 = bitcast<f32>(v548);
										let v550 = stack[v543 * 4u + 4u];
										let v551 = max((v22 - (bitcast<f32>(v550) + (((v542 * v545) + (v541 * v547)) + (v540 * v549)))), 0f);
										let v552 = (v542 + (v545 * v551));
										let v553 = (v541 + (v547 * v551));
										let v554 = (v540 + (v549 * v551));
										let v555 = (v539 + 1u);
										if (v555 == v366) {
											v536 = v552;
											v537 = v553;
											v538 = v554;
											break;
										}
										else {
											v532 = v555;
											v533 = v554;
											v534 = v553;
											v535 = v552;
											continue;
										}
									}
									v529 = v538;
									v530 = v537;
									v531 = v536;
								}
								let v556 = select(1.44f, 2.1025002f, v163);
								let v557 = (v556 - (v165 * (((v531 * v531) + (v530 * v530)) + (v529 * v529))));
								let v558 = neighbor_count_[v16];
								var v559 = v557;
								if ((v558 + 1u) >= 2u) {
									let v560 = neighbors_[v173 * 4u + 3u];
									let v561 = neighbors_[v173 * 4u + 2u];
									let v562 = neighbors_[v173 * 4u + 1u];
									let v563 = neighbors_[v173 * 4u];
									let v564 = (v169 + v531);
									let v565 = (v170 + v530);
									let v566 = (v171 + v529);
									var v567 = v560;
									var v568 = v561;
									var v569 = v562;
									var v570 = v563;
									var v571 = 0u;
									var v572 = v557;
									var v573 = f32();
									loop {
										let v574 = v567;
										let v575 = v568;
										let v576 = v569;
										let v577 = v570;
										let v578 = v571;
										let v579 = v572;
										let v580 = (v578 + 4u);
										let v581 = (v580 < v558);
										let v582 = (!v581);
										var v583 = v577;
										var v584 = v576;
										var v585 = v575;
										var v586 = v574;
										if v581 {
											let v587 = v173 + (((v578 >> 2u) + 1u) * v141);
											let v588 = neighbors_[v587 * 4u];
											let v589 = neighbors_[v587 * 4u + 1u];
											let v590 = neighbors_[v587 * 4u + 2u];
											let v591 = neighbors_[v587 * 4u + 3u];
											v583 = v588;
											v584 = v589;
											v585 = v590;
											v586 = v591;
										}
										let v592 = v166 + v577;
										let v593 = point_[v592];
										let v594 = (bitcast<f32>(v593.x) - v564);
										let v595 = (bitcast<f32>(v593.y) - v565);
										let v596 = (bitcast<f32>(v593.z) - v566);
										let v597 = v166 + v576;
										let v598 = point_[v597];
										let v599 = (bitcast<f32>(v598.x) - v564);
										let v600 = (bitcast<f32>(v598.y) - v565);
										let v601 = (bitcast<f32>(v598.z) - v566);
										let v602 = v166 + v575;
										let v603 = point_[v602];
										let v604 = (bitcast<f32>(v603.x) - v564);
										let v605 = (bitcast<f32>(v603.y) - v565);
										let v606 = (bitcast<f32>(v603.z) - v566);
										let v607 = max(max(max(v579, (v556 - (v165 * (((v594 * v594) + (v595 * v595)) + (v596 * v596))))), (v556 - (v165 * (((v599 * v599) + (v600 * v600)) + (v601 * v601))))), (v556 - (v165 * (((v604 * v604) + (v605 * v605)) + (v606 * v606)))));
										let v608 = v166 + v574;
										let v609 = point_[v608];
										let v610 = (bitcast<f32>(v609.x) - v564);
										let v611 = (bitcast<f32>(v609.y) - v565);
										let v612 = (bitcast<f32>(v609.z) - v566);
										let v613 = max(v607, (v556 - (v165 * (((v610 * v610) + (v611 * v611)) + (v612 * v612)))));
										if v582 {
											v573 = v613;
											break;
										}
										else {
											v567 = v586;
											v568 = v585;
											v569 = v584;
											v570 = v583;
											v571 = v580;
											v572 = v613;
											continue;
										}
									}
									v559 = v573;
								}
								v162 = (v559 <= 0f);
							}
							v161 = v162;
						}
						v138 = v161;
					}
					var v614 = false;
					var v615 = true;
					if (!select((i32(v14) < i32(0u)), true, v138)) {
						var v616 = true;
						if v26 {
							var v617 = 0u;
							var v618 = 0u;
							var v619 = 0u;
							if (signature_[18u].y != 0u) {
								let v620 = signature_[18u].z;
								let v621 = v620 + v6 * 2u;
								let v622 = nearby_[v20];
								v617 = v622.x;
								v618 = signature_[16u].x;
								v619 = v621;
							}
							var v623 = false;
							if (v617 != 0u) {
								let v624 = contacts_[v619];
								let v625 = bitcast<f32>(v624.x);
								let v626 = bitcast<f32>(v624.y);
								let v627 = bitcast<f32>(v624.z);
								let v628 = (v22 * 5f);
								var v629 = 0u;
								var v630 = false;
								var v631 = bool();
								loop {
									let v632 = v629;
									let v633 = v630;
									let v634 = v619 + (v632 * v618) * 2u;
									let v635 = contacts_[v634];
									var v636 = v633;
									if ((((v625 * bitcast<f32>(v635.x)) + (v626 * bitcast<f32>(v635.y))) + (v627 * bitcast<f32>(v635.z))) < (-0.7f)) {
										let v637 = contacts_[v634];
										let v638 = contacts_[v619];
										v636 = (v633 | ((bitcast<f32>(v637.w) + bitcast<f32>(v638.w)) < v628));
									}
									let v639 = (v632 + 1u);
									if (v639 == v617) {
										v631 = v636;
										break;
									}
									else {
										v629 = v639;
										v630 = v636;
										continue;
									}
								}
								v623 = v631;
							}
							v616 = v623;
						}
						v614 = v616;
						v615 = false;
					}
					var v640 = v614;
					if v615 {
						let v641 = ((v18 > 9u) & v138);
						let v642 = (signature_[18u].y != 0u);
						var v643 = 0u;
						var v644 = 0u;
						var v645 = 0u;
						if v642 {
							let v646 = signature_[18u].z;
							let v647 = v646 + v6 * 2u;
							let v648 = nearby_[v20];
							v643 = v648.x;
							v644 = signature_[16u].x;
							v645 = v647;
						}
						let v649 = neighbor_count_[v16];
						if ((v649 + 4294967295u) < 4294967294u) {
							let v650 = select(1610612736u, 536870912u, v641);
							let v651 = (v643 != 0u);
							let v652 = signature_[14u].z;
							let v653 = signature_[16u].x;
							let v654 = signature_[17u].x;
							let v655 = v654 + v6;
							let v656 = signature_[18u].z;
							let v657 = v652 + v6;
							var v658 = v649;
							var v659 = 0u;
							loop {
								let v660 = v658;
								let v661 = v659;
								let v662 = v657 + ((v661 >> 2u) * v653);
								let v663 = v662 * 4u + (v661 & 3u);
								let v664 = neighbors_[v663];
								let v665 = v12 + v664;
								let v666 = u32(atomicLoad(&motion_[v665 * 4u + 3u]));
								var v667 = v660;
								if ((v666 & v650) == 0u) {
									let v668 = v654 + v664;
									let v669 = point_[v668];
									let v670 = point_[v655];
									let v671 = (bitcast<f32>(v669.x) - bitcast<f32>(v670.x));
									let v672 = (bitcast<f32>(v669.y) - bitcast<f32>(v670.y));
									let v673 = (bitcast<f32>(v669.z) - bitcast<f32>(v670.z));
									var v674 = true;
									if v651 {
										var v675 = 0u;
										var v676 = false;
										var v677 = bool();
										loop {
											let v678 = v675;
											let v679 = v676;
											let v680 = v645 + (v678 * v644) * 2u;
											let v681 = contacts_[v680];
											let v682 = bitcast<f32>(v681.w);
											var v683 = v679;
											if (v682 > 0f) {
												let v684 = contacts_[v680];
												v683 = (v679 | ((v682 + ((v673 * bitcast<f32>(v684.z)) + ((v672 * bitcast<f32>(v684.y)) + (v671 * bitcast<f32>(v684.x))))) < 0f));
											}
											let v685 = (v678 + 1u);
											if (v685 == v643) {
												v677 = (!v683);
												break;
											}
											else {
												v675 = v685;
												v676 = v683;
												continue;
											}
										}
										v674 = v677;
									}
									var v686 = v660;
									if v674 {
										var v687 = 0u;
										var v688 = 0u;
										var v689 = 0u;
										if v642 {
											let v690 = v19 * 2u + v664;
											let v691 = v656 + v664 * 2u;
											let v692 = nearby_[v690];
											v687 = v692.x;
											v688 = v653;
											v689 = v691;
										}
										let v693 = (-v672);
										var v694 = true;
										if (v687 != 0u) {
											var v695 = 0u;
											var v696 = false;
											var v697 = bool();
											loop {
												let v698 = v695;
												let v699 = v696;
												let v700 = v689 + (v698 * v688) * 2u;
												let v701 = contacts_[v700];
												let v702 = bitcast<f32>(v701.w);
												var v703 = v699;
												if (v702 > 0f) {
													let v704 = contacts_[v700];
													v703 = (v699 | ((v702 + (((bitcast<f32>(v704.y) * v693) - (v671 * bitcast<f32>(v704.x))) - (v673 * bitcast<f32>(v704.z)))) < 0f));
												}
												let v705 = (v698 + 1u);
												if (v705 == v687) {
													v697 = (!v703);
													break;
												}
												else {
													v695 = v705;
													v696 = v703;
													continue;
												}
											}
											v694 = v697;
										}
										var v706 = v660;
										if v694 {
											atomicOr(&motion_[v665 * 4u + 3u], u32(536870912u));
											let v707 = neighbor_count_[v16];
											v706 = v707;
										}
										v686 = v706;
									}
									v667 = v686;
								}
								let v708 = (v661 + 1u);
								if (!((v667 != 4294967295u) & (v667 > v708))) {
									break;
								}
								else {
									v658 = v667;
									v659 = v708;
									continue;
								}
							}
						}
						v640 = true;
					}
					v134 = v640;
				}
				if v134 {
					atomicOr(&motion_[v13 * 4u + 3u], u32(536870912u));
				}
			}
		}
	}
}

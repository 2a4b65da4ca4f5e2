@group(0) @binding(0) var<uniform> signature_: array<vec4u, 32>;
@group(0) @binding(20) var<uniform> materials_: array<vec4u, 96>;
@group(0) @binding(26) var<storage, read> colliders_: array<vec4u>;
@group(0) @binding(30) var<storage, read> neighbors_: array<u32>;
@group(0) @binding(31) var<storage, read> neighbor_count_: array<u32>;
@group(0) @binding(34) var<storage, read> state_: array<vec4u>;
@group(0) @binding(35) var<storage, read> point_: array<vec4u>;
@group(0) @binding(36) var<storage, read> motion_: array<vec4u>;
@group(0) @binding(37) var<storage, read> nearby_: array<vec2u>;
@group(0) @binding(38) var<storage, read> contacts_: array<vec4u>;
@group(0) @binding(39) var<storage, read_write> color_field_: array<vec4u>;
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
			let v9 = signature_[18u].x;
			let v10 = v9 + v6;
			let v11 = motion_[v10];
			let v12 = signature_[10u].x;
			let v13 = v12 + ((v11.w >> 24u) & 15u) * 6u;
			var v14 = 0f;
			var v15 = 0f;
			var v16 = 0f;
			var v17 = 0f;
			if (materials_[v13 + 4u].x == 0u) {
				let v18 = signature_[17u].z;
				let v19 = v18 + v6;
				let v20 = point_[v19];
				let v21 = bitcast<f32>(v20.x);
				let v22 = bitcast<f32>(v20.y);
				let v23 = bitcast<f32>(v20.z);
				let v24 = bitcast<f32>(signature_[0u].z);
				let v25 = (1f / (v24 * 4.4f));
				let v26 = signature_[15u].z;
				let v27 = v26 * 4u + v6;
				let v28 = neighbor_count_[v27];
				let v29 = select(v28, 0u, (v28 == 4294967295u));
				let v30 = signature_[15u].x;
				let v31 = v30 + v6;
				let v32 = neighbors_[v31 * 4u];
				let v33 = neighbors_[v31 * 4u + 1u];
				let v34 = neighbors_[v31 * 4u + 2u];
				let v35 = neighbors_[v31 * 4u + 3u];
				let v36 = signature_[16u].z;
				let v37 = (v36 > 2097152u);
				var v38 = 0u;
				if v37 {
					let v39 = v30 + u32(i32(((v36 << 2u) * ((signature_[16u].x + 5u) / 6u))) >> 2u);
					let v40 = v39 * 4u + v6;
					let v41 = neighbors_[v40];
					v38 = v41;
				}
				var v42 = 0u;
				var v43 = 0f;
				var v44 = 0f;
				var v45 = 0f;
				var v46 = 0f;
				if (v29 != 0u) {
					let v47 = (((signature_[16u].x + 5u) / 6u) << 2u);
					let v48 = bitcast<f32>(materials_[v13].z);
					let v49 = v30 * 4u + v6;
					var v50 = v35;
					var v51 = v34;
					var v52 = v33;
					var v53 = v32;
					var v54 = 0u;
					var v55 = 1u;
					var v56 = v38;
					var v57 = 0f;
					var v58 = 0f;
					var v59 = 0f;
					var v60 = 0f;
					var v61 = f32();
					var v62 = f32();
					var v63 = f32();
					var v64 = f32();
					var v65 = u32();
					loop {
						let v66 = v50;
						let v67 = v51;
						let v68 = v52;
						let v69 = v53;
						let v70 = v54;
						let v71 = v55;
						let v72 = v56;
						let v73 = v57;
						let v74 = v58;
						let v75 = v59;
						let v76 = v60;
						let v77 = (v69 & 2097151u);
						let v78 = (rotate_in(v68, v69, 11u) & 2097151u);
						let v79 = (v68 >> 10u);
						let v80 = (v67 & 2097151u);
						let v81 = (rotate_in(v66, v67, 11u) & 2097151u);
						let v82 = (v66 >> 10u);
						var v83 = v77;
						var v84 = v78;
						var v85 = v79;
						var v86 = v80;
						var v87 = v81;
						var v88 = v82;
						if (v72 != 0u) {
							v83 = (((v72 << 21u) & 31457280u) | v77);
							v84 = (((v72 << 17u) & 31457280u) | v78);
							v85 = (((v72 << 13u) & 31457280u) | v79);
							v86 = (((v72 << 9u) & 31457280u) | v80);
							v87 = (((v72 << 5u) & 31457280u) | v81);
							v88 = (((v72 << 1u) & 31457280u) | v82);
						}
						let v89 = (v70 + 6u);
						let v90 = (v89 < v29);
						let v91 = (!v90);
						var v92 = v66;
						var v93 = v67;
						var v94 = v68;
						var v95 = v69;
						var v96 = v72;
						if v90 {
							let v97 = v31 + (v71 * v36);
							let v98 = neighbors_[v97 * 4u];
							let v99 = neighbors_[v97 * 4u + 1u];
							let v100 = neighbors_[v97 * 4u + 2u];
							let v101 = neighbors_[v97 * 4u + 3u];
							var v102 = 0u;
							if v37 {
								let v103 = v49 + ((v71 + v47) * v36);
								let v104 = neighbors_[v103];
								v102 = v104;
							}
							v92 = v101;
							v93 = v100;
							v94 = v99;
							v95 = v98;
							v96 = v102;
						}
						let v105 = v9 + v83;
						let v106 = motion_[v105];
						let v107 = v12 + ((v106.w >> 24u) & 15u) * 6u;
						let v108 = bitcast<f32>(materials_[v107].z);
						let v109 = (v108 - v48);
						let v110 = (bitcast<f32>(materials_[v107].x) * (1f - ((min((v108 + 1f), 1f) * min((v109 * v109), 1f)) * 0.5f)));
						let v111 = v18 + v83;
						let v112 = point_[v111];
						let v113 = (v25 * (bitcast<f32>(v112.x) - v21));
						let v114 = (v25 * (bitcast<f32>(v112.y) - v22));
						let v115 = (v25 * (bitcast<f32>(v112.z) - v23));
						let v116 = max((1f - (((v113 * v113) + (v114 * v114)) + (v115 * v115))), 0f);
						let v117 = (v116 * v116);
						let v118 = (v110 * v117);
						let v119 = v9 + v84;
						let v120 = motion_[v119];
						let v121 = v12 + ((v120.w >> 24u) & 15u) * 6u;
						let v122 = bitcast<f32>(materials_[v121].z);
						let v123 = (v122 - v48);
						let v124 = (bitcast<f32>(materials_[v121].x) * (1f - ((min((v122 + 1f), 1f) * min((v123 * v123), 1f)) * 0.5f)));
						let v125 = v18 + v84;
						let v126 = point_[v125];
						let v127 = (v25 * (bitcast<f32>(v126.x) - v21));
						let v128 = (v25 * (bitcast<f32>(v126.y) - v22));
						let v129 = (v25 * (bitcast<f32>(v126.z) - v23));
						let v130 = max((1f - (((v127 * v127) + (v128 * v128)) + (v129 * v129))), 0f);
						let v131 = (v130 * v130);
						let v132 = (v124 * v131);
						let v133 = v9 + v85;
						let v134 = motion_[v133];
						let v135 = v12 + ((v134.w >> 24u) & 15u) * 6u;
						let v136 = bitcast<f32>(materials_[v135].z);
						let v137 = (v136 - v48);
						let v138 = (bitcast<f32>(materials_[v135].x) * (1f - ((min((v136 + 1f), 1f) * min((v137 * v137), 1f)) * 0.5f)));
						let v139 = v18 + v85;
						let v140 = point_[v139];
						let v141 = (v25 * (bitcast<f32>(v140.x) - v21));
						let v142 = (v25 * (bitcast<f32>(v140.y) - v22));
						let v143 = (v25 * (bitcast<f32>(v140.z) - v23));
						let v144 = max((1f - (((v141 * v141) + (v142 * v142)) + (v143 * v143))), 0f);
						let v145 = (v144 * v144);
						let v146 = (v138 * v145);
						let v147 = v9 + v86;
						let v148 = motion_[v147];
						let v149 = v12 + ((v148.w >> 24u) & 15u) * 6u;
						let v150 = bitcast<f32>(materials_[v149].z);
						let v151 = (v150 - v48);
						let v152 = (bitcast<f32>(materials_[v149].x) * (1f - ((min((v150 + 1f), 1f) * min((v151 * v151), 1f)) * 0.5f)));
						let v153 = v18 + v86;
						let v154 = point_[v153];
						let v155 = (v25 * (bitcast<f32>(v154.x) - v21));
						let v156 = (v25 * (bitcast<f32>(v154.y) - v22));
						let v157 = (v25 * (bitcast<f32>(v154.z) - v23));
						let v158 = max((1f - (((v155 * v155) + (v156 * v156)) + (v157 * v157))), 0f);
						let v159 = (v158 * v158);
						let v160 = (v152 * v159);
						let v161 = v9 + v87;
						let v162 = motion_[v161];
						let v163 = v12 + ((v162.w >> 24u) & 15u) * 6u;
						let v164 = bitcast<f32>(materials_[v163].z);
						let v165 = (v164 - v48);
						let v166 = (bitcast<f32>(materials_[v163].x) * (1f - ((min((v164 + 1f), 1f) * min((v165 * v165), 1f)) * 0.5f)));
						let v167 = v18 + v87;
						let v168 = point_[v167];
						let v169 = (v25 * (bitcast<f32>(v168.x) - v21));
						let v170 = (v25 * (bitcast<f32>(v168.y) - v22));
						let v171 = (v25 * (bitcast<f32>(v168.z) - v23));
						let v172 = max((1f - (((v169 * v169) + (v170 * v170)) + (v171 * v171))), 0f);
						let v173 = (v172 * v172);
						let v174 = (v166 * v173);
						let v175 = v9 + v88;
						let v176 = motion_[v175];
						let v177 = v12 + ((v176.w >> 24u) & 15u) * 6u;
						let v178 = bitcast<f32>(materials_[v177].z);
						let v179 = (v178 - v48);
						let v180 = (bitcast<f32>(materials_[v177].x) * (1f - ((min((v178 + 1f), 1f) * min((v179 * v179), 1f)) * 0.5f)));
						let v181 = v18 + v88;
						let v182 = point_[v181];
						let v183 = (v25 * (bitcast<f32>(v182.x) - v21));
						let v184 = (v25 * (bitcast<f32>(v182.y) - v22));
						let v185 = (v25 * (bitcast<f32>(v182.z) - v23));
						let v186 = max((1f - (((v183 * v183) + (v184 * v184)) + (v185 * v185))), 0f);
						let v187 = (v186 * v186);
						let v188 = ((((((v73 + (v110 * (v116 * v117))) + (v124 * (v130 * v131))) + (v138 * (v144 * v145))) + (v152 * (v158 * v159))) + (v166 * (v172 * v173))) + (v180 * (v186 * v187)));
						let v189 = (v180 * v187);
						let v190 = ((((((v74 + (v113 * v118)) + (v127 * v132)) + (v141 * v146)) + (v155 * v160)) + (v169 * v174)) + (v183 * v189));
						let v191 = ((((((v75 + (v114 * v118)) + (v128 * v132)) + (v142 * v146)) + (v156 * v160)) + (v170 * v174)) + (v184 * v189));
						let v192 = ((((((v76 + (v115 * v118)) + (v129 * v132)) + (v143 * v146)) + (v157 * v160)) + (v171 * v174)) + (v185 * v189));
						if v91 {
							v61 = v188;
							v62 = v190;
							v63 = v191;
							v64 = v192;
							v65 = v89;
							break;
						}
						else {
							v50 = v92;
							v51 = v93;
							v52 = v94;
							v53 = v95;
							v54 = v89;
							v55 = (v71 + 1u);
							v56 = v96;
							v57 = v188;
							v58 = v190;
							v59 = v191;
							v60 = v192;
							continue;
						}
					}
					v42 = v65;
					v43 = v61;
					v44 = v62;
					v45 = v63;
					v46 = v64;
				}
				let v193 = (v43 + (1f - f32(i32((v42 - v29)))));
				let v194 = (v24 * 3.2f);
				var v195 = 0u;
				if (signature_[8u].z != 0u) {
					let v196 = (bitcast<f32>(signature_[1u].y) + bitcast<f32>(signature_[1u].x));
					let v197 = bitcast<f32>(signature_[6u].z);
					let v198 = bitcast<f32>(signature_[6u].w);
					let v199 = bitcast<f32>(signature_[7u].x);
					let v200 = (((v197 * v197) + (v198 * v198)) + (v199 * v199));
					var v201 = f32();
					var v202 = f32();
					var v203 = f32();
					var v204 = f32();
					var v205 = f32();
					var v206 = f32();
					var v207 = f32();
					var v208 = f32();
					var v209 = f32();
					var v210 = true;
					if (!((abs(v196) * v200) < 1e-20f)) {
						let v211 = sqrt(v200);
						let v212 = (v211 * (-v196));
						let v213 = (1f / v211);
						let v214 = (v197 * v213);
						let v215 = (v198 * v213);
						let v216 = (v199 * v213);
						let v217 = (abs(v212) < 0.03f);
						var v218 = f32();
						var v219 = true;
						if (!v217) {
							v218 = sin(v212);
							v219 = false;
						}
						var v220 = v218;
						if v219 {
							v220 = (v212 * (1f - ((v212 * v212) / 6f)));
						}
						let v221 = select((1f - cos(v212)), (v212 * (v220 * 0.5f)), v217);
						let v222 = bitcast<f32>(signature_[2u].w);
						let v223 = bitcast<f32>(signature_[3u].x);
						let v224 = bitcast<f32>(signature_[3u].y);
						let v225 = ((v215 * v224) - (v216 * v223));
						let v226 = ((v216 * v222) - (v214 * v224));
						let v227 = ((v214 * v223) - (v215 * v222));
						let v228 = bitcast<f32>(signature_[3u].z);
						let v229 = bitcast<f32>(signature_[3u].w);
						let v230 = bitcast<f32>(signature_[4u].x);
						let v231 = ((v215 * v230) - (v216 * v229));
						let v232 = ((v216 * v228) - (v214 * v230));
						let v233 = ((v214 * v229) - (v215 * v228));
						let v234 = bitcast<f32>(signature_[4u].y);
						let v235 = bitcast<f32>(signature_[4u].z);
						let v236 = bitcast<f32>(signature_[4u].w);
						let v237 = ((v215 * v236) - (v216 * v235));
						let v238 = ((v216 * v234) - (v214 * v236));
						let v239 = ((v214 * v235) - (v215 * v234));
						v201 = ((v236 + (v220 * v239)) + (v221 * ((v214 * v238) - (v215 * v237))));
						v202 = ((v235 + (v220 * v238)) + (v221 * ((v216 * v237) - (v214 * v239))));
						v203 = ((v234 + (v220 * v237)) + (v221 * ((v215 * v239) - (v216 * v238))));
						v204 = ((v230 + (v220 * v233)) + (v221 * ((v214 * v232) - (v215 * v231))));
						v205 = ((v229 + (v220 * v232)) + (v221 * ((v216 * v231) - (v214 * v233))));
						v206 = ((v228 + (v220 * v231)) + (v221 * ((v215 * v233) - (v216 * v232))));
						v207 = ((v222 + (v220 * v225)) + (v221 * ((v215 * v227) - (v216 * v226))));
						v208 = ((v223 + (v220 * v226)) + (v221 * ((v216 * v225) - (v214 * v227))));
						v209 = ((v224 + (v220 * v227)) + (v221 * ((v214 * v226) - (v215 * v225))));
						v210 = false;
					}
					var v240 = v209;
					var v241 = v208;
					var v242 = v207;
					var v243 = v206;
					var v244 = v205;
					var v245 = v204;
					var v246 = v203;
					var v247 = v202;
					var v248 = v201;
					if v210 {
						v240 = bitcast<f32>(signature_[3u].y);
						v241 = bitcast<f32>(signature_[3u].x);
						v242 = bitcast<f32>(signature_[2u].w);
						v243 = bitcast<f32>(signature_[3u].z);
						v244 = bitcast<f32>(signature_[3u].w);
						v245 = bitcast<f32>(signature_[4u].x);
						v246 = bitcast<f32>(signature_[4u].y);
						v247 = bitcast<f32>(signature_[4u].z);
						v248 = bitcast<f32>(signature_[4u].w);
					}
					let v249 = (v21 - (bitcast<f32>(signature_[5u].x) - (v196 * bitcast<f32>(signature_[5u].w))));
					let v250 = (v22 - (bitcast<f32>(signature_[5u].y) - (v196 * bitcast<f32>(signature_[6u].x))));
					let v251 = (v23 - (bitcast<f32>(signature_[5u].z) - (v196 * bitcast<f32>(signature_[6u].y))));
					let v252 = (((v242 * v249) + (v241 * v250)) + (v240 * v251));
					let v253 = (((v243 * v249) + (v244 * v250)) + (v245 * v251));
					let v254 = (((v246 * v249) + (v247 * v250)) + (v248 * v251));
					let v255 = (bitcast<f32>(signature_[7u].y) - v194);
					let v256 = (bitcast<f32>(signature_[7u].z) - v194);
					let v257 = (bitcast<f32>(signature_[7u].w) - v194);
					var v258 = 0u;
					if (max(max((abs(v252) - v255), (abs(v253) - v256)), (abs(v254) - v257)) > 0f) {
						let v259 = ((((select(0u, 2u, (v253 > v256)) | u32((v253 < (-v256)))) << 2u) | (select(0u, 2u, (v252 > v255)) | u32((v252 < (-v255))))) | ((select(0u, 2u, (v254 > v257)) | u32((v254 < (-v257)))) << 4u));
						v258 = v259;
					}
					v195 = v258;
				}
				let v260 = signature_[18u].z;
				var v261 = 0u;
				var v262 = 0u;
				var v263 = 0u;
				if (signature_[18u].w != 0u) {
					let v264 = v260 * 2u + v6;
					let v265 = signature_[19u].x;
					let v266 = v265 + v6 * 2u;
					let v267 = nearby_[v264];
					v261 = v267.x;
					v262 = v36;
					v263 = v266;
				}
				var v268 = v193;
				var v269 = v46;
				var v270 = v45;
				var v271 = v44;
				if ((v261 | v195) != 0u) {
					var v272 = 0u;
					if (v195 != 0u) {
						let v273 = (bitcast<f32>(signature_[1u].y) + bitcast<f32>(signature_[1u].x));
						let v274 = bitcast<f32>(signature_[6u].z);
						let v275 = bitcast<f32>(signature_[6u].w);
						let v276 = bitcast<f32>(signature_[7u].x);
						let v277 = (((v274 * v274) + (v275 * v275)) + (v276 * v276));
						var v278 = f32();
						var v279 = f32();
						var v280 = f32();
						var v281 = f32();
						var v282 = f32();
						var v283 = f32();
						var v284 = f32();
						var v285 = f32();
						var v286 = f32();
						var v287 = true;
						if (!((abs(v273) * v277) < 1e-20f)) {
							let v288 = sqrt(v277);
							let v289 = (v288 * (-v273));
							let v290 = (1f / v288);
							let v291 = (v274 * v290);
							let v292 = (v275 * v290);
							let v293 = (v276 * v290);
							let v294 = (abs(v289) < 0.03f);
							var v295 = f32();
							var v296 = true;
							if (!v294) {
								v295 = sin(v289);
								v296 = false;
							}
							var v297 = v295;
							if v296 {
								v297 = (v289 * (1f - ((v289 * v289) / 6f)));
							}
							let v298 = select((1f - cos(v289)), (v289 * (v297 * 0.5f)), v294);
							let v299 = bitcast<f32>(signature_[2u].w);
							let v300 = bitcast<f32>(signature_[3u].x);
							let v301 = bitcast<f32>(signature_[3u].y);
							let v302 = ((v292 * v301) - (v293 * v300));
							let v303 = ((v293 * v299) - (v291 * v301));
							let v304 = ((v291 * v300) - (v292 * v299));
							let v305 = bitcast<f32>(signature_[3u].z);
							let v306 = bitcast<f32>(signature_[3u].w);
							let v307 = bitcast<f32>(signature_[4u].x);
							let v308 = ((v292 * v307) - (v293 * v306));
							let v309 = ((v293 * v305) - (v291 * v307));
							let v310 = ((v291 * v306) - (v292 * v305));
							let v311 = bitcast<f32>(signature_[4u].y);
							let v312 = bitcast<f32>(signature_[4u].z);
							let v313 = bitcast<f32>(signature_[4u].w);
							let v314 = ((v292 * v313) - (v293 * v312));
							let v315 = ((v293 * v311) - (v291 * v313));
							let v316 = ((v291 * v312) - (v292 * v311));
							v278 = ((v313 + (v297 * v316)) + (v298 * ((v291 * v315) - (v292 * v314))));
							v279 = ((v312 + (v297 * v315)) + (v298 * ((v293 * v314) - (v291 * v316))));
							v280 = ((v311 + (v297 * v314)) + (v298 * ((v292 * v316) - (v293 * v315))));
							v281 = ((v307 + (v297 * v310)) + (v298 * ((v291 * v309) - (v292 * v308))));
							v282 = ((v306 + (v297 * v309)) + (v298 * ((v293 * v308) - (v291 * v310))));
							v283 = ((v305 + (v297 * v308)) + (v298 * ((v292 * v310) - (v293 * v309))));
							v284 = ((v299 + (v297 * v302)) + (v298 * ((v292 * v304) - (v293 * v303))));
							v285 = ((v300 + (v297 * v303)) + (v298 * ((v293 * v302) - (v291 * v304))));
							v286 = ((v301 + (v297 * v304)) + (v298 * ((v291 * v303) - (v292 * v302))));
							v287 = false;
						}
						var v317 = v286;
						var v318 = v285;
						var v319 = v284;
						var v320 = v283;
						var v321 = v282;
						var v322 = v281;
						var v323 = v280;
						var v324 = v279;
						var v325 = v278;
						if v287 {
							v317 = bitcast<f32>(signature_[3u].y);
							v318 = bitcast<f32>(signature_[3u].x);
							v319 = bitcast<f32>(signature_[2u].w);
							v320 = bitcast<f32>(signature_[3u].z);
							v321 = bitcast<f32>(signature_[3u].w);
							v322 = bitcast<f32>(signature_[4u].x);
							v323 = bitcast<f32>(signature_[4u].y);
							v324 = bitcast<f32>(signature_[4u].z);
							v325 = bitcast<f32>(signature_[4u].w);
						}
						let v326 = (v21 - (bitcast<f32>(signature_[5u].x) - (v273 * bitcast<f32>(signature_[5u].w))));
						let v327 = (v22 - (bitcast<f32>(signature_[5u].y) - (v273 * bitcast<f32>(signature_[6u].x))));
						let v328 = (v23 - (bitcast<f32>(signature_[5u].z) - (v273 * bitcast<f32>(signature_[6u].y))));
						let v329 = (((v319 * v326) + (v318 * v327)) + (v317 * v328));
						let v330 = (((v320 * v326) + (v321 * v327)) + (v322 * v328));
						let v331 = (((v323 * v326) + (v324 * v327)) + (v325 * v328));
						let v332 = bitcast<f32>(signature_[7u].y);
						let v333 = bitcast<f32>(signature_[7u].z);
						let v334 = bitcast<f32>(signature_[7u].w);
						var v335 = v195;
						var v336 = 0u;
						var v337 = u32();
						loop {
							let v338 = v335;
							let v339 = v336;
							let v340 = countTrailingZeros(v338);
							let v341 = select(0f, 1f, (v340 < 2u));
							let v342 = select(0f, 1f, ((v340 & 30u) == 2u));
							let v343 = select(0f, 1f, (v340 > 3u));
							let v344 = ((v340 & 1u) == 0u);
							let v345 = select((-v343), v343, v344);
							let v346 = select((-v342), v342, v344);
							let v347 = select((-v341), v341, v344);
							let v348 = (((v334 * v343) + ((v332 * v341) + (v333 * v342))) + ((v331 * v345) + ((v329 * v347) + (v330 * v346))));
							let v349 = ((v323 * v345) + ((v319 * v347) + (v320 * v346)));
							let v350 = ((v324 * v345) + ((v318 * v347) + (v321 * v346)));
							let v351 = ((v325 * v345) + ((v317 * v347) + (v322 * v346)));
							var v352 = 0u;
							if (v339 != 0u) {
								var v353 = v339;
								var v354 = u32();
								loop {
									let v355 = v353;
									let v356 = (v355 + 4294967295u);
									let v357 = v356 * 2u;
									let v358 = stack[v357 * 4u + 4u];
									var v359 = v355;
									var v360 = true;
									if (bitcast<f32>(v358) > v348) {
										if (v355 < 5u) {
											let v361 = v355 * 2u;
											let v362 = stack[v357 * 4u + 1u];
											let v363 = stack[v357 * 4u + 2u];
											let v364 = stack[v357 * 4u + 3u];
											let v365 = stack[v357 * 4u + 4u];
											let v366 = stack[v357 * 4u + 5u];
											let v367 = stack[v357 * 4u + 6u];
											let v368 = stack[v357 * 4u + 7u];
											let v369 = stack[v357 * 4u + 8u];
											stack[v361 * 4u + 1u] = v362;
											stack[v361 * 4u + 2u] = v363;
											stack[v361 * 4u + 3u] = v364;
											stack[v361 * 4u + 4u] = v365;
											stack[v361 * 4u + 5u] = v366;
											stack[v361 * 4u + 6u] = v367;
											stack[v361 * 4u + 7u] = v368;
											stack[v361 * 4u + 8u] = v369;
										}
										v359 = 0u;
										v360 = (v356 == 0u);
									}
									if v360 {
										v354 = v359;
										break;
									}
									else {
										v353 = v356;
										continue;
									}
								}
								v352 = v354;
							}
							if (v352 < 5u) {
								let v370 = v352 * 2u;
								stack[v370 * 4u + 1u] = bitcast<u32>(v349);
								stack[v370 * 4u + 2u] = bitcast<u32>(v350);
								stack[v370 * 4u + 3u] = bitcast<u32>(v351);
								stack[v370 * 4u + 4u] = bitcast<u32>(v348);
								stack[v370 * 4u + 5u] = 1065353216u;
								stack[v370 * 4u + 6u] = 4294967295u;
								stack[v370 * 4u + 7u] = 0u;
								stack[v370 * 4u + 8u] = 2137108966u;
							}
							let v371 = (min(v339, 4u) + 1u);
							let v372 = ((v338 + 4294967295u) & v338);
							if (v372 == 0u) {
								v337 = v371;
								break;
							}
							else {
								v335 = v372;
								v336 = v371;
								continue;
							}
						}
						v272 = v337;
					}
					var v373 = v272;
					if (v261 != 0u) {
						let v374 = (v261 != 1u);
						let v375 = signature_[13u].x;
						var v376 = 0u;
						var v377 = v272;
						var v378 = u32();
						loop {
							let v379 = v376;
							let v380 = v377;
							let v381 = v263 + (v379 * v262) * 2u;
							let v382 = contacts_[v381];
							let v383 = bitcast<f32>(v382.x);
							let v384 = bitcast<f32>(v382.y);
							let v385 = bitcast<f32>(v382.z);
							let v386 = bitcast<f32>(v382.w);
							let v387 = contacts_[v381 + 1u];
							let v388 = bitcast<f32>(v387.x);
							let v389 = bitcast<f32>(v387.y);
							let v390 = bitcast<f32>(v387.z);
							let v391 = (v387.w & 4095u);
							var v392 = 0f;
							if v374 {
								let v393 = v375 + v391 * 27u;
								let v394 = colliders_[v393 + 26u];
								v392 = ((bitcast<f32>(v394.y) + bitcast<f32>(v394.z)) + bitcast<f32>(v394.w));
							}
							let v395 = (v387.w >> 12u);
							let v396 = (((v388 * v388) + (v389 * v389)) + (v390 * v390));
							let v397 = (v396 > 0f);
							let v398 = (((v383 * v388) + (v384 * v389)) + (v385 * v390));
							let v399 = ((v398 < 0f) & ((v398 * v398) > (v396 * 0.85f)));
							let v400 = select(3e+38f, v392, (v392 > 0f));
							var v401 = 0u;
							if (v380 != 0u) {
								var v402 = v380;
								var v403 = u32();
								loop {
									let v404 = v402;
									let v405 = (v404 + 4294967295u);
									let v406 = v405 * 2u;
									let v407 = stack[v406 * 4u + 4u];
									var v408 = v404;
									var v409 = true;
									if (bitcast<f32>(v407) > v386) {
										if (v404 < 5u) {
											let v410 = v404 * 2u;
											let v411 = stack[v406 * 4u + 1u];
											let v412 = stack[v406 * 4u + 2u];
											let v413 = stack[v406 * 4u + 3u];
											let v414 = stack[v406 * 4u + 4u];
											let v415 = stack[v406 * 4u + 5u];
											let v416 = stack[v406 * 4u + 6u];
											let v417 = stack[v406 * 4u + 7u];
											let v418 = stack[v406 * 4u + 8u];
											stack[v410 * 4u + 1u] = v411;
											stack[v410 * 4u + 2u] = v412;
											stack[v410 * 4u + 3u] = v413;
											stack[v410 * 4u + 4u] = v414;
											stack[v410 * 4u + 5u] = v415;
											stack[v410 * 4u + 6u] = v416;
											stack[v410 * 4u + 7u] = v417;
											stack[v410 * 4u + 8u] = v418;
										}
										v408 = 0u;
										v409 = (v405 == 0u);
									}
									if v409 {
										v403 = v408;
										break;
									}
									else {
										v402 = v405;
										continue;
									}
								}
								v401 = v403;
							}
							if (v401 < 5u) {
								let v419 = v401 * 2u;
								stack[v419 * 4u + 1u] = bitcast<u32>(v383);
								stack[v419 * 4u + 2u] = bitcast<u32>(v384);
								stack[v419 * 4u + 3u] = bitcast<u32>(v385);
								stack[v419 * 4u + 4u] = bitcast<u32>(v386);
								stack[v419 * 4u + 5u] = 1065353216u;
								stack[v419 * 4u + 6u] = v391;
								stack[v419 * 4u + 7u] = ((select(0u, 1048576u, v397) | v395) | select(0u, 2097152u, v399));
								stack[v419 * 4u + 8u] = bitcast<u32>(v400);
							}
							let v420 = (min(v380, 4u) + 1u);
							let v421 = (v379 + 1u);
							if (v421 == v261) {
								v378 = v420;
								break;
							}
							else {
								v376 = v421;
								v377 = v420;
								continue;
							}
						}
						v373 = v378;
					}
					let v422 = (v373 > 1u);
					if ((v261 != 0u) & v422) {
						var v423 = 0u;
						loop {
							let v424 = v423;
							let v425 = v424 * 2u;
							let v426 = stack[v425 * 4u + 4u];
							stack[v424 * 4u + 41u] = bitcast<u32>(bitcast<f32>(v426));
							let v427 = stack[v425 * 4u + 1u];
							let v428 = stack[v425 * 4u + 2u];
							let v429 = stack[v425 * 4u + 3u];
							stack[v424 * 4u + 42u] = v427;
							stack[v424 * 4u + 43u] = v428;
							stack[v424 * 4u + 44u] = v429;
							let v430 = (v424 + 1u);
							if (v430 == v373) {
								break;
							}
							else {
								v423 = v430;
								continue;
							}
						}
						let v431 = stack[41u];
						let v432 = bitcast<f32>(v431);
						var v433 = 0u;
						loop {
							let v434 = v433;
							let v435 = stack[v434 * 4u + 41u];
							let v436 = stack[v434 * 4u + 42u];
							let v437 = bitcast<f32>(v436);
							let v438 = stack[v434 * 4u + 43u];
							let v439 = bitcast<f32>(v438);
							let v440 = stack[v434 * 4u + 44u];
							let v441 = bitcast<f32>(v440);
							var v442 = v441;
							var v443 = v439;
							var v444 = v437;
							var v445 = bitcast<f32>(v435);
							var v446 = 0u;
							var v447 = f32();
							var v448 = f32();
							var v449 = f32();
							var v450 = f32();
							loop {
								let v451 = v442;
								let v452 = v443;
								let v453 = v444;
								let v454 = v445;
								let v455 = v446;
								let v456 = stack[v455 * 4u + 42u];
								let v457 = bitcast<f32>(v456);
								let v458 = stack[v455 * 4u + 43u];
								let v459 = bitcast<f32>(v458);
								let v460 = stack[v455 * 4u + 44u];
								let v461 = bitcast<f32>(v460);
								let v462 = min(max((((((v437 * v457) + (v439 * v459)) + (v441 * v461)) + (-0.42f)) * 16.666666f), 0f), 1f);
								var v463 = v454;
								var v464 = v453;
								var v465 = v452;
								var v466 = v451;
								if (!((v455 == v434) | (v462 == 0f))) {
									let v467 = stack[v455 * 4u + 41u];
									let v468 = bitcast<f32>(v467);
									let v469 = (max((v432 * (1f - (((v453 * v457) + (v452 * v459)) + (v451 * v461)))), 0f) + 1e-09f);
									let v470 = min(max(((((v454 - v468) * 0.5f) / v469) + 0.5f), 0f), 1f);
									let v471 = (v462 * v470);
									let v472 = (v453 + ((v457 - v453) * v471));
									let v473 = (v452 + ((v459 - v452) * v471));
									let v474 = (v451 + ((v461 - v451) * v471));
									let v475 = inverseSqrt((((v474 * v474) + ((v472 * v472) + (v473 * v473))) + 1e-30f));
									v463 = (v454 + (v471 * ((v468 - v454) - (v469 * (1f - v470)))));
									v464 = (v475 * v472);
									v465 = (v475 * v473);
									v466 = (v475 * v474);
								}
								let v476 = (v455 + 1u);
								if (v476 == v373) {
									v447 = v463;
									v448 = v464;
									v449 = v465;
									v450 = v466;
									break;
								}
								else {
									v442 = v466;
									v443 = v465;
									v444 = v464;
									v445 = v463;
									v446 = v476;
									continue;
								}
							}
							let v477 = v434 * 2u;
							stack[v477 * 4u + 4u] = bitcast<u32>(v447);
							stack[v477 * 4u + 1u] = bitcast<u32>(v448);
							stack[v477 * 4u + 2u] = bitcast<u32>(v449);
							stack[v477 * 4u + 3u] = bitcast<u32>(v450);
							let v478 = (v434 + 1u);
							if (v478 == v373) {
								break;
							}
							else {
								v433 = v478;
								continue;
							}
						}
					}
					if v422 {
						var v479 = 1u;
						loop {
							let v480 = v479;
							let v481 = v480 * 2u;
							let v482 = stack[v481 * 4u + 5u];
							let v483 = stack[v481 * 4u + 1u];
							let v484 = bitcast<f32>(v483);
							let v485 = stack[v481 * 4u + 2u];
							let v486 = bitcast<f32>(v485);
							let v487 = stack[v481 * 4u + 3u];
							let v488 = bitcast<f32>(v487);
							var v489 = bitcast<f32>(v482);
							var v490 = 0u;
							var v491 = f32();
							loop {
								let v492 = v489;
								let v493 = v490;
								let v494 = v493 * 2u;
								let v495 = stack[v494 * 4u + 1u];
								let v496 = stack[v494 * 4u + 2u];
								let v497 = stack[v494 * 4u + 3u];
								let v498 = (v492 * (1f - min(max((((((v484 * bitcast<f32>(v495)) + (v486 * bitcast<f32>(v496))) + (v488 * bitcast<f32>(v497))) + (-0.42f)) * 16.666666f), 0f), 1f)));
								let v499 = (v493 + 1u);
								if (v499 == v480) {
									v491 = v498;
									break;
								}
								else {
									v489 = v498;
									v490 = v499;
									continue;
								}
							}
							stack[v481 * 4u + 5u] = bitcast<u32>(v491);
							let v500 = (v480 + 1u);
							if (v500 == v373) {
								break;
							}
							else {
								v479 = v500;
								continue;
							}
						}
					}
					var v501 = v193;
					var v502 = v46;
					var v503 = v45;
					var v504 = v44;
					if (v373 != 0u) {
						let v505 = (signature_[2u].z == 0u);
						let v506 = select(0.9087009f, 1.5325383f, v505);
						let v507 = select(0.6265096f, 1.20229f, v505);
						var v508 = 0u;
						var v509 = v193;
						var v510 = v46;
						var v511 = v45;
						var v512 = v44;
						var v513 = f32();
						var v514 = f32();
						var v515 = f32();
						var v516 = f32();
						loop {
							let v517 = v508;
							let v518 = v509;
							let v519 = v510;
							let v520 = v511;
							let v521 = v512;
							let v522 = v517 * 2u;
							let v523 = stack[v522 * 4u + 1u];
							let v524 = stack[v522 * 4u + 2u];
							let v525 = stack[v522 * 4u + 3u];
							let v526 = stack[v522 * 4u + 4u];
							let v527 = stack[v522 * 4u + 5u];
							let v528 = bitcast<f32>(v527);
							let v529 = min(max(((1.25f - ((bitcast<f32>(v526) * 0.5f) / v24)) * 1.3333334f), 0f), 1f);
							let v530 = (v518 + (v529 * ((v506 * v528) * v529)));
							let v531 = (v529 * ((v507 * v528) * v529));
							let v532 = (v521 - (bitcast<f32>(v523) * v531));
							let v533 = (v520 - (bitcast<f32>(v524) * v531));
							let v534 = (v519 - (bitcast<f32>(v525) * v531));
							let v535 = (v517 + 1u);
							if (v535 == v373) {
								v513 = v530;
								v514 = v532;
								v515 = v533;
								v516 = v534;
								break;
							}
							else {
								v508 = v535;
								v509 = v530;
								v510 = v534;
								v511 = v533;
								v512 = v532;
								continue;
							}
						}
						v501 = v513;
						v502 = v516;
						v503 = v515;
						v504 = v514;
					}
					v268 = v501;
					v269 = v502;
					v270 = v503;
					v271 = v504;
				}
				let v536 = (signature_[2u].z == 0u);
				let v537 = select(1.5961447f, 0.83174604f, v536);
				let v538 = (v271 * v537);
				let v539 = (v270 * v537);
				let v540 = (v269 * v537);
				let v541 = ((v540 * v540) + ((v538 * v538) + (v539 * v539)));
				var v542 = v538;
				var v543 = v539;
				var v544 = v540;
				if (v541 > 2.25f) {
					let v545 = (inverseSqrt(v541) * 1.5f);
					v542 = (v538 * v545);
					v543 = (v539 * v545);
					v544 = (v540 * v545);
				}
				let v546 = bitcast<f32>(materials_[v13 + 1u].z);
				v14 = (max((1.12f - (v268 * select(0.2613233f, 0.1451009f, v536))), 0f) * v546);
				v15 = (v544 * v546);
				v16 = (v543 * v546);
				v17 = (v542 * v546);
			}
			let v547 = signature_[19u].z;
			let v548 = v547 + v6;
			color_field_[v548] = vec4u(bitcast<u32>(v17), bitcast<u32>(v16), bitcast<u32>(v15), bitcast<u32>(v14));
		}
	}
}
